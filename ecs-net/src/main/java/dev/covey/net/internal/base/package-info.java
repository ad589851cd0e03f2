/** Checks on what a game passes in, and text that is safe to log. */
@NullMarked
package dev.covey.net.internal.base;

import org.jspecify.annotations.NullMarked;
