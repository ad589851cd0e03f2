package dev.covey.net.internal.client.decode;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.platform.Intrinsics;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.WireForm;
import dev.covey.net.internal.schema.WireValues;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** One entity's or resource's values as of one revision. Its arrays never change, so samples share them. */
public final class Sample {
    static final byte[][] NO_OBJECTS = {};

    public final long revision;

    /** The latest revision before this one in which the previous sample is known to have been current still. */
    long previousHeldUntil;

    public final Layout layout;
    final ServerLayout serverLayout;
    final long[] words;
    final byte[][] objects;
    public final SpawnTag tag;

    public final RecordNotes notes;

    private @Nullable IdentityHashMap<StateType, Object> decoded;

    Sample(
            long revision,
            long previousHeldUntil,
            ServerLayout serverLayout,
            long[] words,
            byte[][] objects,
            SpawnTag tag,
            RecordNotes notes) {
        this.revision = revision;
        this.previousHeldUntil = previousHeldUntil;
        this.serverLayout = serverLayout;
        layout = serverLayout.kept;
        this.words = words;
        this.objects = objects;
        this.tag = tag;
        this.notes = notes;
    }

    /** Returns a sample that differs from this one in nothing but its time and its numbers. */
    public Sample with(long otherRevision, long heldUntil, long[] otherWords) {
        return new Sample(otherRevision, heldUntil, serverLayout, otherWords, objects, tag, notes);
    }

    boolean differsOnlyInNumbers(Sample other) {
        return serverLayout == other.serverLayout
                && tag.equals(other.tag)
                && notes.equals(other.notes)
                && Arrays.deepEquals(objects, other.objects);
    }

    /** Copies its words to the start of an array. */
    public void copyWords(long[] target) {
        System.arraycopy(words, 0, target, 0, words.length);
    }

    public boolean has(StateType type) {
        return layout.offset(type) >= 0;
    }

    /** Returns a value that others may be given too. */
    public Object value(StateType type) {
        if (decoded == null) {
            decoded = new IdentityHashMap<>(layout.types.length);
        }
        return decoded.computeIfAbsent(type, this::decode);
    }

    /** Returns a value that is the caller's own. */
    public Object decode(StateType type) {
        WireForm form = layout.form(type);
        int at = layout.offset(type);
        Object[] fields = objects.length == 0 ? objects : new Object[objects.length];
        for (int column : form.objectColumns()) {
            fields[at + column] = WireValues.readTrusted(form.typeAt(column), new ByteReader(objects[at + column]));
        }
        try {
            return form.restore(words, fields, at);
        } catch (RuntimeException e) {
            throw WireValues.refused(type.type().valueType(), e);
        }
    }

    /** Returns whether another sample holds the same value of a type that this one has. */
    public boolean agreesWith(Sample other, StateType type) {
        int at = layout.offset(type);
        int otherAt = other.layout.offset(type);
        int size = type.exact().size();
        if (otherAt < 0
                || layout.exact != other.layout.exact
                || Intrinsics.mismatch(words, at, at + size, other.words, otherAt, otherAt + size) >= 0) {
            return false;
        }
        for (int column : type.exact().objectColumns()) {
            if (!Arrays.equals(objects[at + column], other.objects[otherAt + column])) {
                return false;
            }
        }
        return true;
    }

    public long previousHeldUntil() {
        return previousHeldUntil;
    }
}
