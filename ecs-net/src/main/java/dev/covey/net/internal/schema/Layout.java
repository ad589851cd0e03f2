package dev.covey.net.internal.schema;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words of an entity that has one set of replicated components, side by side. */
public final class Layout {
    public final int id;
    public final StateType[] types;

    /** Whether it is for the client that predicts the entity, which gets every change and gets it exactly. */
    public final boolean exact;

    /** Whether it has a type whose changes are not sent. */
    public final boolean hasOnce;

    public final int size;

    /** For each word: its bits, which are 0 for an object; its type; and whether its values are mostly small. */
    public final int[] widths;

    public final StateType[] owners;
    public final int[] typeIds;
    public final boolean[] usuallySmall;

    /** The words of numbers whose changes are sent, the words of all objects, and those of objects whose changes are sent. */
    public final int[] numberWords;

    public final int[] objectWords;
    public final int[] liveObjectWords;

    private final int[] offsets;

    Layout(int id, StateType[] types, boolean exact) {
        this.id = id;
        this.types = types;
        this.exact = exact;
        hasOnce = Stream.of(types).anyMatch(this::isOnce);
        size = Stream.of(types).mapToInt(type -> type.exact().size()).sum();
        widths = new int[size];
        owners = new StateType[size];
        usuallySmall = new boolean[size];
        offsets = new int[types.length == 0 ? 0 : types[types.length - 1].id() + 1];
        Arrays.fill(offsets, -1);
        int word = 0;
        for (StateType type : types) {
            offsets[type.id()] = word;
            Form form = exact ? type.exact() : type.quantized();
            for (int column = 0; column < form.size(); column++, word++) {
                widths[word] = form.widthAt(column);
                owners[word] = type;
                usuallySmall[word] = form.leafAt(column) instanceof ExactLeaf leaf && leaf.isUsuallySmall();
            }
        }
        typeIds = Stream.of(owners).mapToInt(StateType::id).toArray();
        numberWords = words(each -> widths[each] > 0 && !isOnce(owners[each]));
        objectWords = words(each -> widths[each] == 0);
        liveObjectWords = words(each -> widths[each] == 0 && !isOnce(owners[each]));
    }

    /** Returns the first word of a type, or -1 if the layout lacks it. */
    public int offset(StateType type) {
        return type.id() < offsets.length ? offsets[type.id()] : -1;
    }

    public Form form(StateType type) {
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

    private int[] words(IntPredicate wanted) {
        return IntStream.range(0, size).filter(wanted).toArray();
    }
}
