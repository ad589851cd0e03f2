/**
 * The client's last stage: the value to draw at a moment between two ticks. It writes nothing to the world, so the
 * simulation is the same at any frame rate.
 */
@NullMarked
package dev.covey.net.internal.client.interpolate;

import org.jspecify.annotations.NullMarked;
