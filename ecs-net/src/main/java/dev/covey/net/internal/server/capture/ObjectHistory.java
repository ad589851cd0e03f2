package dev.covey.net.internal.server.capture;

import dev.covey.net.internal.protocol.ByteEdit;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one string, collection or other object, and the edits that led to them. An edit holds no bytes, so the past costs
 * little however large the value is. A client gets all the edits since its baseline as one.
 *
 * <p>It is changed on the app's thread, and between changes is read by any.
 */
public final class ObjectHistory {
    /** A smaller value is always sent whole. */
    public static final int MIN_EDITED_BYTES = 32;

    // The edits may take as much memory as the value, and this much more.
    private static final int SPARE_BYTES = 4096;
    private static final int MAX_STEPS = 1024;

    private final List<Step> steps = new ArrayList<>(0);
    private byte[] bytes;
    private long revision;
    private long heapBytes;

    // What has been asked for since the last change, by how many steps back it starts. Clients share the work.
    private @Nullable Change @Nullable [] changes;

    ObjectHistory(byte[] bytes, long revision) {
        this.bytes = bytes;
        this.revision = revision;
    }

    ObjectHistory(ObjectHistory other) {
        this(other.bytes, other.revision);
        steps.addAll(other.steps);
        heapBytes = other.heapBytes;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Returns the revision of its last change. */
    public long revision() {
        return revision;
    }

    void change(byte[] value, long now) {
        ByteEdit edit = value.length < MIN_EDITED_BYTES ? null : ByteEdit.between(bytes, value);
        if (edit == null || edit.isEmpty()) {
            replace(value);
        } else {
            steps.add(new Step(revision, now, edit));
            heapBytes += edit.heapBytes();
            while (steps.size() > MAX_STEPS || (steps.size() > 1 && heapBytes > value.length + SPARE_BYTES)) {
                heapBytes -= steps.remove(0).edit().heapBytes();
            }
            bytes = value;
            changes = null;
        }
        revision = now;
    }

    /** Takes a value that has nothing to do with what clients hold. */
    void replace(byte[] value) {
        bytes = value;
        steps.clear();
        heapBytes = 0;
        changes = null;
    }

    /** Returns the way from the value of a revision before its last change, or null if sending it whole is as good. */
    public @Nullable Change changeFrom(long baseline) {
        if (steps.isEmpty() || baseline < steps.get(0).since()) {
            return null;
        }
        int first = steps.size() - 1;
        while (steps.get(first).since() > baseline) {
            first--;
        }
        Change change = changeFromStep(first);
        return change.bits().sizeInBytes() < bytes.length ? change : null;
    }

    private synchronized Change changeFromStep(int first) {
        @Nullable Change[] known = changes != null ? changes : new Change[steps.size()];
        changes = known;
        Change change = known[first];
        if (change == null) {
            ByteEdit edit = combine(first, steps.size());
            BitWriter bits = new BitWriter(MIN_EDITED_BYTES);
            edit.write(bytes, bits);
            change = new Change(steps.get(first).until(), bits);
            known[first] = change;
        }
        return change;
    }

    // By halves, as each step may add copies that every later one would have to pass through.
    private ByteEdit combine(int from, int to) {
        int middle = (from + to) >>> 1;
        return to - from == 1 ? steps.get(from).edit() : combine(middle, to).after(combine(from, middle));
    }

    /**
     * A written {@link ByteEdit} that gives the present bytes.
     *
     * @param baseUntil the revision in which its base was replaced
     */
    public record Change(long baseUntil, BitWriter bits) {}

    /** The value that stood from one revision until another, and the edit that then made the next of it. */
    private record Step(long since, long until, ByteEdit edit) {}
}
