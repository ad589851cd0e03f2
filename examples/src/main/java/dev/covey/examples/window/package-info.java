/** What the games with a window share: opening it, its flags, screenshots, and drawing shapes and text. */
@NullMarked
package dev.covey.examples.window;

import org.jspecify.annotations.NullMarked;
