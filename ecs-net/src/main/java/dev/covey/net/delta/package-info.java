/** The bookkeeping that keeps a mirror exact over a lossy link, usable without a world. A key is an encoded {@link dev.covey.ecs.slot.SlotKey}, and a revision is a number that the sender raises each time it sends. */
@NullMarked
package dev.covey.net.delta;

import org.jspecify.annotations.NullMarked;
