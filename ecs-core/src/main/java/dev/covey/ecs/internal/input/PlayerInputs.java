package dev.covey.ecs.internal.input;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.internal.base.Players;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.ValueType;
import org.jspecify.annotations.Nullable;

/** Reads an input's cell, which has a row for each player up to the highest that has given one. */
public final class PlayerInputs<I> implements Inputs<I> {
    private final Cell cell;
    private final boolean mutable;

    private @Nullable Object initial;

    public PlayerInputs(Cell cell) {
        this.cell = cell;
        mutable = cell.type().valueType().holdsMutable();
    }

    @Override
    @SuppressWarnings("unchecked") // The cell is that of the input's type.
    public I of(int player) {
        if (Players.require(player) < cell.rows()) {
            return (I) cell.data().column().get(player);
        }
        ValueType type = cell.type().valueType();
        if (initial == null) {
            initial = type.initialValue();
        }
        return (I) (mutable ? type.freeze(initial) : initial);
    }

    @Override
    public int playerCount() {
        return cell.rows();
    }
}
