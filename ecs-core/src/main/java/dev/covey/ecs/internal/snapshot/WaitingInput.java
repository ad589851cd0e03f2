package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.spi.TypeHandle;

/**
 * A message or an input record that was given to the app, and that no tick has taken yet.
 *
 * @param player whose input it is, or {@link #MESSAGE}
 */
public record WaitingInput(TypeHandle<Object> handle, int player, Object value) {
    public static final int MESSAGE = -1;
}
