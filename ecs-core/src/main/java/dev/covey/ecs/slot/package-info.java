/** Generation-checked handles to reusable slots, usable without a world. */
@NullMarked
package dev.covey.ecs.slot;

import org.jspecify.annotations.NullMarked;
