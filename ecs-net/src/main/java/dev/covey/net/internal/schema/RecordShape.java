package dev.covey.net.internal.schema;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The words of a record, as bits: those of its types' {@link TypeShape}s, side by side. */
public sealed class RecordShape permits Layout {
    /** Whether it is for the client that predicts the entity, which gets every change and gets it exactly. */
    public final boolean exact;

    /** Whether it has a type whose changes are not sent. */
    public final boolean hasOnce;

    /** Whether its whole records have notes, on a type that is sent once or on a relationship. */
    public final boolean hasNotes;

    public final List<TypeShape> shapes;
    public final int size;

    /** For each word: its bits, which are 0 for an object; its type; and whether its values are mostly small. */
    public final int[] widths;

    public final int[] typeIds;
    public final boolean[] usuallySmall;

    /** The words of numbers whose changes are sent, the words of all objects, and those of objects whose changes are sent. */
    public final int[] numberWords;

    public final int[] objectWords;
    public final int[] liveObjectWords;

    public RecordShape(List<TypeShape> types, boolean exact) {
        this.exact = exact;
        hasOnce = !exact && types.stream().anyMatch(TypeShape::once);
        hasNotes = hasOnce || types.stream().anyMatch(TypeShape::relationship);
        shapes = List.copyOf(types);
        size = types.stream().mapToInt(type -> type.exact().size()).sum();
        widths = new int[size];
        typeIds = new int[size];
        usuallySmall = new boolean[size];
        boolean[] live = new boolean[size];
        int at = 0;
        for (TypeShape type : types) {
            for (TypeShape.Word word : exact ? type.exact() : type.quantized()) {
                widths[at] = word.width();
                typeIds[at] = type.id();
                usuallySmall[at] = word.usuallySmall();
                live[at++] = exact || !type.once();
            }
        }
        numberWords = words(each -> widths[each] > 0 && live[each]);
        objectWords = words(each -> widths[each] == 0);
        liveObjectWords = words(each -> widths[each] == 0 && live[each]);
    }

    private int[] words(IntPredicate wanted) {
        return IntStream.range(0, size).filter(wanted).toArray();
    }
}
