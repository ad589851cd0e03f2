/** The figures that the plugins publish for tools. */
@NullMarked
package dev.covey.net.internal.diagnostics;

import org.jspecify.annotations.NullMarked;
