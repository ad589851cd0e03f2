/**
 * What the page shows of a world, as records that are sent as JSON.
 *
 * <p>Nothing here changes the world, and no reply holds a secret value. Every list and text is cut to a limit, so a
 * reply is small however large the world is.
 */
@NullMarked
package dev.covey.inspector.internal.view;

import org.jspecify.annotations.NullMarked;
