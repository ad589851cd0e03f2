package dev.covey.net.internal.client.decode;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.client.decode.Mirror.Entry;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.ByteEdit;
import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.RecordNotes;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the state records of one datagram after another. They change nothing that the mirror shows until they are applied. */
final class RecordReader {
    // In the order of records, what stands for the next of the entries. Any other is twice a handle, plus 1 if it is
    // whole.
    private static final long ENTRY = -1;
    private final Mirror mirror;
    private final ServerTypes serverTypes;
    private final int maxEntityIndex;

    private final List<Entry> entries = new ArrayList<>();
    private long[] order = new long[16];
    private int records;
    private BitReader in = new BitReader();
    private long datagram;
    private long revision;
    private long lastCompleteRevision;
    private int editedBytes;
    private int nextHandle;
    private long age;
    private int span;
    private @Nullable ServerLayout lastLayout;

    RecordReader(Mirror mirror, ServerTypes serverTypes, int maxEntityIndex) {
        this.mirror = mirror;
        this.serverTypes = serverTypes;
        this.maxEntityIndex = maxEntityIndex;
    }

    /** Starts on a datagram, or on a message from the bulk lane. */
    void begin(BitReader source, long itsRevision, long completeRevision) {
        in = source;
        revision = itsRevision;
        lastCompleteRevision = Math.min(completeRevision, revision - 1);
        datagram++;
        entries.clear();
        records = 0;
        editedBytes = 0;
        nextHandle = 0;
        age = 0;
        span = 0;
        lastLayout = null;
    }

    /** Reads up to the end mark, and returns false if a record names a baseline that is not held any more. */
    boolean readAll() {
        while (true) {
            int tag = Records.readTag(in);
            if (tag == Records.END) {
                return true;
            } else if (tag == Records.LEFT) {
                add(new Entry(DeltaBaseline.NONE, Records.readKey(in), null, DeltaBaseline.NONE));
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
        for (int i = 0, entry = 0; i < records; i++) {
            if (order[i] == ENTRY) {
                mirror.apply(entries.get(entry++), revision);
            } else {
                mirror.applyRow((int) (order[i] >> 1), revision, (order[i] & 1) != 0);
            }
        }
        entries.clear();
    }

    private void add(Entry entry) {
        entries.add(entry);
        note(ENTRY);
    }

    private void note(long record) {
        order = records < order.length ? order : Arrays.copyOf(order, 2 * records);
        order[records++] = record;
    }

    private boolean readWhole() {
        nextHandle = handle(nextHandle + in.readSigned());
        return readWhole(nextHandle++);
    }

    private boolean readWhole(int handle) {
        long key = Records.readKey(in);
        ServerLayout layout = in.readBit() ? lastLayout : serverTypes.readLayout(in);
        if (layout == null) {
            throw new FormatException("the first record repeats a layout");
        }
        lastLayout = layout;
        requireFit(key, layout);
        RecordShape sent = layout.sent;
        if (readWholeAsRow(handle, key, layout)) {
            return true;
        }
        SpawnTag tag = sent.exact ? SpawnTag.read(in) : SpawnTag.NONE;
        RecordNotes notes = RecordNotes.read(sent, layout::typeAt, revision, in);
        long objectAge = sent.objectWords.length > 0 ? Records.requireTime(in.readUnsigned()) : 0;
        long[] words = new long[layout.kept.size];
        byte[][] objects = layout.kept.objectWords.length > 0 ? new byte[words.length][] : Sample.NO_OBJECTS;
        for (int word = 0; word < sent.size; word++) {
            int place = layout.placeOf(word);
            if (sent.widths[word] > 0) {
                long value = Records.readWord(sent, word, in);
                if (place != ServerLayout.SKIPPED) {
                    words[place] = value;
                }
            } else if (place == ServerLayout.SKIPPED) {
                skipObject(objectAge > 0, true);
            } else {
                byte[] object = readObject(handle, key, layout.kept, place, objectAge);
                if (object == null) {
                    return false;
                }
                objects[place] = object;
            }
        }
        Sample sample = new Sample(revision, lastCompleteRevision, layout, words, objects, tag, notes);
        add(new Entry(handle, key, sample, DeltaBaseline.NONE));
        return true;
    }

    // An entity comes whole until the first such record has been acknowledged.
    private boolean readWholeAsRow(int handle, long key, ServerLayout layout) {
        RecordShape sent = layout.sent;
        SampleHistory samples = mirror.ofHandle(handle);
        if (samples == null
                || samples.key != key
                || samples.layout != layout
                || !takesRow(samples)
                || sent.exact
                || sent.hasNotes) {
            return false;
        }
        samples.makeRoom(revision, DeltaBaseline.NONE);
        int at = samples.stage(revision, lastCompleteRevision);
        for (int word = 0; word < sent.size; word++) {
            samples.rows[at + word] = Records.readWord(sent, word, in);
        }
        note(2L * handle + 1);
        return true;
    }

    private boolean takesRow(SampleHistory samples) {
        return samples.layout.changesAsRows && samples.newestRevision < revision;
    }

    // Returns false, having read nothing, unless both baselines are the history's origin or rows after it.
    private boolean readChangeAsRow(SampleHistory samples, int ratio) {
        if (!takesRow(samples)) {
            return false;
        }
        long baseline = revision - age;
        samples.makeRoom(revision, baseline);
        int base = samples.rowAtOrBefore(baseline);
        int older = samples.rowAtOrBefore(baseline - span);
        if (!samples.isOf(base, baseline) || !samples.isOf(older, baseline - span)) {
            return false;
        }
        ServerLayout layout = samples.layout;
        if (layout != lastLayout) { // Storing a reference costs a write barrier.
            lastLayout = layout;
        }
        long[] rows = samples.rows;
        int at = samples.stage(revision, lastCompleteRevision);
        long[] baseWords = samples.wordsOf(base);
        for (int word = 0, from = samples.wordsAt(base); word < layout.sent.size; word++) {
            rows[at + word] = baseWords[from + word];
        }
        layout.codingIn(datagram, in).readChange(rows, at, samples.wordsOf(older), samples.wordsAt(older), ratio, in);
        return true;
    }

    // Returns an object of a whole record, or null if it builds on a value that is not held.
    private byte @Nullable [] readObject(int handle, long key, Layout layout, int word, long objectAge) {
        boolean changed = in.readBit();
        if (changed && (objectAge == 0 || !in.readBit())) {
            return in.readBytes();
        }
        // The value of the acknowledged revision stood until then, so any sample from that time has it.
        long stoodUntil = changed ? revision - 1 - Records.requireTime(in.readUnsigned()) : revision;
        SampleHistory samples = mirror.ofHandle(handle);
        Sample holder = samples == null || samples.key != key ? null : samples.atOrBefore(stoodUntil);
        if (holder == null
                || objectAge == 0
                || holder.revision < revision - objectAge
                || layout.wordIn(holder.layout, word) < 0) {
            return null;
        }
        byte[] held = holder.objects[layout.wordIn(holder.layout, word)];
        return changed ? readEdit(held) : held;
    }

    private byte[] readEdit(byte[] base) {
        byte[] edited = ByteEdit.apply(base, in, Records.MAX_BYTES - editedBytes);
        editedBytes += edited.length;
        return edited;
    }

    private boolean readRun() {
        boolean sameBaselines = in.readBit();
        nextHandle = handle(nextHandle + in.readSigned() + (sameBaselines ? 1 : 0));
        if (!sameBaselines) {
            age = Records.requireTime(age + in.readSigned());
            span = Records.widestSpan(age) - in.readBelow(Records.widestSpan(age) + 1, "the span of a trend");
        }
        int ratio = Records.ratio((int) age, span);
        for (int left = Records.readRunLength(in); left > 0; left--) {
            BitReader.below(records, Connection.MAX_BITS, "the number of records in a datagram");
            SampleHistory samples = mirror.ofHandle(nextHandle);
            if (samples != null && readChangeAsRow(samples, ratio)) {
                note(2L * nextHandle++);
                continue;
            }
            Sample base = samples == null ? null : samples.exactly(revision - age);
            Sample older = samples == null ? null : samples.exactly(revision - age - span);
            if (samples == null || base == null || older == null || older.serverLayout != base.serverLayout) {
                return false;
            }

            Sample sample = readChange(base, older);
            if (takesRow(samples) && sample.differsOnlyInNumbers(samples.origin)) {
                // Or a history that has once left its rows would never have both baselines among them again.
                samples.makeRoom(revision, base.revision);
                System.arraycopy(
                        sample.words,
                        0,
                        samples.rows,
                        samples.stage(revision, lastCompleteRevision),
                        sample.words.length);
                note(2L * nextHandle++);
            } else {
                add(new Entry(nextHandle++, samples.key, sample, base.revision));
            }
        }
        return true;
    }

    private Sample readChange(Sample base, Sample older) {
        ServerLayout layout = base.serverLayout;
        lastLayout = layout;
        Coding coding = layout.codingIn(datagram, in);
        long[] words = layout.readChange(coding, base.words, older.words, Records.ratio((int) age, span), in);
        byte[][] objects = base.objects;
        for (int word : layout.sent.liveObjectWords) {
            int place = layout.placeOf(word);
            if (place == ServerLayout.SKIPPED) {
                skipObject(true, false);
            } else if (in.readBit()) {
                objects = objects == base.objects ? objects.clone() : objects;
                objects[place] = in.readBit() ? readEdit(objects[place]) : in.readBytes();
            }
        }
        return new Sample(revision, lastCompleteRevision, layout, words, objects, base.tag, base.notes);
    }

    private void skipObject(boolean hasBaseline, boolean inWholeRecord) {
        if (!in.readBit()) {
            return;
        }
        if (hasBaseline && in.readBit()) {
            if (inWholeRecord) {
                in.readUnsigned();
            }
            ByteEdit.skip(in);
        } else {
            in.readBytes();
        }
    }

    // A slot's former occupants may be leaving while its present one is shown, so there can be more handles than slots.
    private int handle(long value) {
        return BitReader.below(
                value, (int) Math.min(Integer.MAX_VALUE, 4L * maxEntityIndex + Short.MAX_VALUE), "a handle");
    }

    private void requireFit(long key, ServerLayout layout) {
        boolean resource = Records.isResource(key);
        if (layout.resourceId != (resource ? Records.indexOf(key) - Records.FIRST_RESOURCE_INDEX : -1)) {
            throw new FormatException("a record mixes components and resources");
        }
        if (!resource && Records.indexOf(key) > maxEntityIndex) {
            throw new FormatException("an entity's index is too high: value=" + Records.indexOf(key) + " limit="
                    + maxEntityIndex + ". Raise ClientPlugin.maxEntityIndex.");
        }
    }
}
