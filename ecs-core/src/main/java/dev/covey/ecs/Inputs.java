package dev.covey.ecs;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.storage.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Every player's input for this tick.
 *
 * @param <I> the {@link Input} record
 */
public final class Inputs<I> {
    /** How many players there can be. They are numbered from 0. */
    public static final int MAX_PLAYERS = 4096;

    private final Cell cell;
    private final Class<I> type;
    private @Nullable Object initial;

    Inputs(Cell cell, Class<I> type) {
        this.cell = cell;
        this.type = type;
    }

    /** Returns a player's input. Before the first is given, it is the record's {@link Default}, or all zeros. */
    public I of(int player) {
        if (requirePlayer(player) < cell.rows()) {
            return type.cast(cell.data().column().get(player));
        }
        if (initial == null) {
            initial = cell.type().valueType().initialValue();
        }
        return type.cast(initial);
    }

    /** Returns one more than the highest player who has given this input. */
    public int playerCount() {
        return cell.rows();
    }

    static int requirePlayer(int player) {
        if (player < 0 || player >= MAX_PLAYERS) {
            throw new LimitException(
                    "There is no such player: player=" + player + " is outside 0.." + (MAX_PLAYERS - 1) + ".");
        }
        return player;
    }
}
