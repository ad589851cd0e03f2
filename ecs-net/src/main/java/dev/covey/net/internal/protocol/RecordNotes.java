package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.TypeShape;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a whole record says of its types besides their values. A change inherits the notes of its baseline.
 *
 * @param renewals for a type that is sent once, the revision before which a client's copy is out of date, or 0
 * @param shifts for a relationship, how far the entity's {@linkplain #rank rank} is from the one that its index gives it
 */
public record RecordNotes(TypeNumbers renewals, TypeNumbers shifts) {
    public static final RecordNotes NONE = new RecordNotes(TypeNumbers.ZEROS, TypeNumbers.ZEROS);

    /** The distance between the ranks of neighbouring indices, which leaves room to put a sibling between them. */
    public static final int RANK_STEP = 16;

    /** Returns the number by which siblings are ordered. Those in the order of their indices need no shift, and so no bits. */
    public static long rank(long key, long shift) {
        return (long) Records.indexOf(key) * RANK_STEP + shift;
    }

    /**
     * Reads the notes of a record, if its shape has any.
     *
     * @param types gives this side's type for each place in the shape, or null for one that it skips
     */
    public static RecordNotes read(
            RecordShape sent, IntFunction<@Nullable StateType> types, long revision, BitReader in) {
        if (!sent.hasNotes || !in.readBit()) {
            return NONE;
        }
        TypeNumbers renewals = TypeNumbers.ZEROS;
        TypeNumbers shifts = TypeNumbers.ZEROS;
        for (int place = 0; place < sent.shapes.size(); place++) {
            TypeShape shape = sent.shapes.get(place);
            long renewal = shape.once() && !sent.exact && in.readBit()
                    ? Records.requireTime(revision - Records.requireTime(in.readUnsigned()))
                    : 0;
            long shift = shape.relationship() ? in.readSigned() : 0;
            StateType type = types.apply(place);
            if (type != null) {
                renewals = renewals.with(type, renewal);
                shifts = shifts.with(type, shift);
            }
        }
        return new RecordNotes(renewals, shifts);
    }

    /** Writes the notes of a layout that has them. */
    public void write(Layout layout, long revision, BitWriter out) {
        boolean any = false;
        for (StateType type : layout.types) {
            any |= renewals.of(type) != 0 || shifts.of(type) != 0;
        }
        out.writeBit(any);
        for (int i = 0; any && i < layout.types.length; i++) {
            StateType type = layout.types[i];
            if (layout.isOnce(type)) {
                out.writeBit(renewals.of(type) != 0);
            }
            if (renewals.of(type) != 0) {
                out.writeUnsigned(revision - renewals.of(type));
            }
            if (type.isRelationship()) {
                out.writeSigned(shifts.of(type));
            }
        }
    }
}
