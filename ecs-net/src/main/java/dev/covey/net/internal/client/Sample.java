package dev.covey.net.internal.client;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Form;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.PeerValues;
import dev.covey.net.internal.schema.StateType;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** One entity's or resource's values as of one frame. Its arrays never change, so samples share them. */
final class Sample {
    static final byte[][] NO_OBJECTS = {};

    final long frame;

    /** The latest frame before this one in which the previous sample is known to have been current still. */
    long previousHeldUntil;

    final Layout layout;
    final long[] words;
    final byte[][] objects;
    final SpawnTag tag;

    /** A number that changes when a restore on the server outdates the values that are sent once. */
    final long timeline;

    private @Nullable IdentityHashMap<StateType, Object> decoded;

    Sample(
            long frame,
            long previousHeldUntil,
            Layout layout,
            long[] words,
            byte[][] objects,
            SpawnTag tag,
            long timeline) {
        this.frame = frame;
        this.previousHeldUntil = previousHeldUntil;
        this.layout = layout;
        this.words = words;
        this.objects = objects;
        this.tag = tag;
        this.timeline = timeline;
    }

    boolean has(StateType type) {
        return layout.offset(type) >= 0;
    }

    /** Returns a value that others may be given too. */
    Object value(StateType type) {
        if (decoded == null) {
            decoded = new IdentityHashMap<>(layout.types.length);
        }
        return decoded.computeIfAbsent(type, this::decode);
    }

    /** Returns a value that is the caller's own. */
    Object decode(StateType type) {
        Form form = layout.form(type);
        int at = layout.offset(type);
        Object[] fields = new Object[objects.length];
        for (int column : form.objectColumns()) {
            fields[at + column] = PeerValues.readTrusted(form.typeAt(column), new ByteReader(objects[at + column]));
        }
        try {
            return form.restore(words, fields, at);
        } catch (RuntimeException e) {
            throw PeerValues.refused(type.type().valueType(), e);
        }
    }

    /** Returns whether another sample holds the same value of a type that this one has. */
    boolean agreesWith(Sample other, StateType type) {
        int at = layout.offset(type);
        int otherAt = other.layout.offset(type);
        int size = type.exact().size();
        if (otherAt < 0
                || layout.exact != other.layout.exact
                || !Arrays.equals(words, at, at + size, other.words, otherAt, otherAt + size)) {
            return false;
        }
        for (int column : type.exact().objectColumns()) {
            if (!Arrays.equals(objects[at + column], other.objects[otherAt + column])) {
                return false;
            }
        }
        return true;
    }
}
