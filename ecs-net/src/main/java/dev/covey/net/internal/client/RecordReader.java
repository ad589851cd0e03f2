package dev.covey.net.internal.client;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.client.Mirror.Entry;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the state records of one datagram, and changes nothing. */
final class RecordReader {
    private final BitReader in;
    private final Mirror mirror;
    private final Dictionary dictionary;
    private final int maxEntityIndex;
    private final long frame;
    private final long lastCompleteFrame;
    private final List<Entry> entries = new ArrayList<>();
    private final IdentityHashMap<Layout, Coding> codings = new IdentityHashMap<>(4);
    private int nextHandle;
    private long age;
    private int span;
    private @Nullable Layout lastLayout;

    RecordReader(
            BitReader in,
            Mirror mirror,
            Dictionary dictionary,
            int maxEntityIndex,
            long frame,
            long lastCompleteFrame) {
        this.in = in;
        this.mirror = mirror;
        this.dictionary = dictionary;
        this.maxEntityIndex = maxEntityIndex;
        this.frame = frame;
        this.lastCompleteFrame = Math.min(lastCompleteFrame, frame - 1);
    }

    /** Reads up to the end mark, and returns false if a record names a baseline that is not held any more. */
    boolean readAll() {
        while (true) {
            int tag = Records.readTag(in);
            if (tag == Records.END) {
                return true;
            } else if (tag == Records.LEFT) {
                entries.add(new Entry(DeltaBaseline.NONE, Records.readKey(in), null, DeltaBaseline.NONE));
            } else if (!(tag == Records.WHOLE ? readWhole() : readRun())) {
                return false;
            }
        }
    }

    /** Reads the one record of a message from the bulk lane. */
    boolean readBulk() {
        return readWhole(handle(in.readUnsigned()));
    }

    void apply() {
        entries.forEach(entry -> mirror.apply(entry, frame));
    }

    private boolean readWhole() {
        nextHandle = handle(nextHandle + in.readSigned());
        return readWhole(nextHandle++);
    }

    private boolean readWhole(int handle) {
        long key = Records.readKey(in);
        Layout layout = in.readBit() ? lastLayout : dictionary.readLayout(in);
        if (layout == null) {
            throw new FormatException("the first record repeats a layout");
        }
        lastLayout = layout;
        requireFit(key, layout);
        SpawnTag tag = layout.exact ? SpawnTag.read(in) : SpawnTag.NONE;
        long timeline = layout.hasOnce ? in.readUnsigned() : 0;
        boolean hasObjects = layout.objectWords.length > 0;
        Sample holder = hasObjects ? holderOfObjects(handle, key, Records.requireTime(in.readUnsigned())) : null;
        long[] words = new long[layout.size];
        byte[][] objects = hasObjects ? new byte[layout.size][] : Sample.NO_OBJECTS;
        for (int word = 0; word < layout.size; word++) {
            if (layout.widths[word] > 0) {
                words[word] = Records.readWord(layout, word, in);
            } else if (in.readBit()) {
                objects[word] = in.readBytes();
            } else if (holder != null && layout.wordIn(holder.layout, word) >= 0) {
                objects[word] = holder.objects[layout.wordIn(holder.layout, word)];
            } else {
                return false;
            }
        }
        entries.add(new Entry(
                handle,
                key,
                new Sample(frame, lastCompleteFrame, layout, words, objects, tag, timeline),
                DeltaBaseline.NONE));
        return true;
    }

    // An object that was left out has not changed since the acknowledged frame, so any sample from then on has it.
    private @Nullable Sample holderOfObjects(int handle, long key, long objectAge) {
        Trail trail = mirror.ofHandle(handle);
        Sample holder = trail == null || trail.key != key ? null : trail.atOrBefore(frame);
        return holder != null && objectAge > 0 && holder.frame >= frame - objectAge ? holder : null;
    }

    private boolean readRun() {
        boolean sameBaselines = in.readBit();
        nextHandle = handle(nextHandle + in.readSigned() + (sameBaselines ? 1 : 0));
        if (!sameBaselines) {
            age = Records.requireTime(age + in.readSigned());
            span = Records.widestSpan(age) - in.readBelow(Records.widestSpan(age) + 1, "the span of a trend");
        }
        for (int left = Records.readRunLength(in); left > 0; left--) {
            Trail trail = mirror.ofHandle(nextHandle);
            Sample base = trail == null ? null : trail.exactly(frame - age);
            Sample older = trail == null ? null : trail.exactly(frame - age - span);
            if (trail == null || base == null || older == null || older.layout != base.layout) {
                return false;
            }
            BitReader.below(entries.size(), Connection.MAX_BITS, "the number of records in a datagram");
            entries.add(new Entry(nextHandle++, trail.key, readChange(base, older), base.frame));
        }
        return true;
    }

    private Sample readChange(Sample base, Sample older) {
        Layout layout = base.layout;
        lastLayout = layout;
        Coding coding = codings.computeIfAbsent(layout, first -> Coding.read(layout, in));
        long[] words = coding.readChange(base.words, older.words, Records.ratio((int) age, span), in);
        byte[][] objects = base.objects;
        for (int word : layout.liveObjectWords) {
            if (in.readBit()) {
                objects = objects == base.objects ? objects.clone() : objects;
                objects[word] = in.readBytes();
            }
        }
        return new Sample(frame, lastCompleteFrame, layout, words, objects, base.tag, base.timeline);
    }

    // A slot's former occupants may be leaving while its present one is shown, so there can be more handles than slots.
    private int handle(long value) {
        return BitReader.below(
                value, (int) Math.min(Integer.MAX_VALUE, 4L * maxEntityIndex + Short.MAX_VALUE), "a handle");
    }

    private void requireFit(long key, Layout layout) {
        boolean resource = Records.isResource(key);
        boolean fits = !resource || (!layout.exact && layout.types.length == 1);
        for (StateType type : layout.types) {
            fits &= type.isResource() == resource;
        }
        if (!fits) {
            throw new FormatException("a record mixes components and resources");
        }
        if (!resource && Records.indexOf(key) > maxEntityIndex) {
            throw new FormatException("an entity's index is too high: value=" + Records.indexOf(key) + " limit="
                    + maxEntityIndex + ". Raise ClientPlugin.maxEntityIndex.");
        }
    }
}
