/**
 * The inspector's life on the app's thread: requests that wait for it, the pause, and the history.
 *
 * <p>The server's threads never touch the app. They leave their work in the {@code AppThreadQueue}, and the {@code
 * Debugger} runs it between steps, when the world is whole.
 */
@NullMarked
package dev.covey.inspector.internal.control;

import org.jspecify.annotations.NullMarked;
