/**
 * Fits a whole saved world to the running game: its tables, cells, queues and clocks, and what each system had seen.
 * Start at {@code Migrator}.
 *
 * <p>All of it works on images, so a refusal leaves the world as it was. The entities keep their ids and their order,
 * and no system sees a change or a message twice. What belongs to types and systems that are only switched off goes
 * into a second image, which the world carries as the resource {@code KeptData} until they return.
 */
@NullMarked
package dev.covey.ecs.internal.load;

import org.jspecify.annotations.NullMarked;
