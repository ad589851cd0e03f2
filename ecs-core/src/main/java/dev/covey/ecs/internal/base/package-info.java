/**
 * Small tools that know nothing of a world: entity keys and their ranges, the slot allocator, hashing, and how arrays
 * grow.
 */
@NullMarked
package dev.covey.ecs.internal.base;

import org.jspecify.annotations.NullMarked;
