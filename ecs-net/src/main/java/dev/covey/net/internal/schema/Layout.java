package dev.covey.net.internal.schema;

import java.util.Arrays;
import java.util.stream.Stream;

/** The words of an entity that has one set of replicated components, side by side. */
public final class Layout extends RecordShape {
    public final int id;
    public final StateType[] types;

    /** Each word's type. */
    public final StateType[] owners;

    private final int[] offsets;

    Layout(int id, StateType[] types, boolean exact) {
        super(Stream.of(types).map(TypeShape::of).toList(), exact);
        this.id = id;
        this.types = types;
        owners = new StateType[size];
        offsets = new int[types.length == 0 ? 0 : types[types.length - 1].id() + 1];
        Arrays.fill(offsets, -1);
        int word = 0;
        for (StateType type : types) {
            offsets[type.id()] = word;
            Arrays.fill(owners, word, word + type.exact().size(), type);
            word += type.exact().size();
        }
    }

    /** Returns the first word of a type, or -1 if the layout lacks it. */
    public int offset(StateType type) {
        return type.id() < offsets.length ? offsets[type.id()] : -1;
    }

    public WireForm form(StateType type) {
        return exact ? type.exact() : type.quantized();
    }

    public boolean isOnce(StateType type) {
        return type.rule().once() && !exact;
    }

    /** Returns where another layout has the same field, or -1. */
    public int wordIn(Layout other, int word) {
        int start = other.offset(owners[word]);
        return start < 0 ? -1 : start + word - offset(owners[word]);
    }
}
