/**
 * The simulation's state as a value. {@code WorldState} is the state as it lives, and a {@code WorldImage} a copy.
 * {@code Capturer} makes images, {@code Restorer} puts one back, and {@code Digester} hashes the living state. All
 * three skip what has the {@code ContentVersion} that they saw before, so their cost follows what has changed.
 *
 * <p>Whatever can affect a later tick must be known to all three, and to the file format.
 */
@NullMarked
package dev.covey.ecs.internal.snapshot;

import org.jspecify.annotations.NullMarked;
