/**
 * Taking back a replica's latest ticks. A replica cannot be restored, because its server's entities and the game's own code keep
 * changing it between ticks. So the {@code Journal} takes a {@code ReplicaImage} before and after each tick, which tells what the
 * ticks changed from what was changed between them. A rewind undoes the first, and repeats the second at its place in the re-run.
 *
 * <p>An {@code UndoPlan} works that out as values for {@code Place}s, and the {@code PlaceWriter} puts them into the world.
 * {@code LocalIds} sees to it that an entity which comes again has the id that it had.
 */
@NullMarked
package dev.covey.ecs.internal.rewind;

import org.jspecify.annotations.NullMarked;
