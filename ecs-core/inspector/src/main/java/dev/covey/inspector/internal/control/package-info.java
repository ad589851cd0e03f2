/** The inspector's life on the app's thread: requests that wait for it, the pause, and the history. */
@NullMarked
package dev.covey.inspector.internal.control;

import org.jspecify.annotations.NullMarked;
