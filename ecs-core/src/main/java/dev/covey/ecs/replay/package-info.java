/** Running ticks again: replays, rollback, the determinism check and the desync finder. */
@NullMarked
package dev.covey.ecs.replay;

import org.jspecify.annotations.NullMarked;
