package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;

/** The three name spaces of a file's types. The order is part of the format. */
public enum Section {
    COMPONENT,
    /** Resources, inputs, states and locals. */
    CELL,
    MESSAGE;

    public static Section read(ByteReader in) {
        return values()[in.readBelow(values().length, "a type's section")];
    }

    public static Section of(WaitingInput waiting) {
        return waiting.player() == WaitingInput.MESSAGE ? MESSAGE : CELL;
    }

    public boolean holds(DataType<?> type) {
        return switch (this) {
            case COMPONENT -> type.is(Trait.COMPONENT);
            case CELL -> type.is(Trait.RESOURCE) || type.is(Trait.INPUT);
            case MESSAGE -> type.is(Trait.MESSAGE);
        };
    }
}
