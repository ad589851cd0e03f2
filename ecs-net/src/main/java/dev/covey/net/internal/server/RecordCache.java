package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Arrays;

/**
 * Every changed track's record against the baselines of one age, encoded once for all the clients that have those. A
 * client's datagram then copies bits, and visits no history.
 */
final class RecordCache {
    /** What stands for a record that is not cached. */
    static final long NONE = 0;

    private static final int LENGTH_BITS = 6;
    private static final int MAX_RECORD_BITS = Long.SIZE - Byte.SIZE;

    private final int age;
    private final BitWriter scratch = new BitWriter(2 * Long.BYTES);
    private final long[] bitsByType;
    private long copiedBits;
    private long cachedBits;
    private long[] residuals = {};
    private long[] records = {};

    RecordCache(int age, int typeCount) {
        this.age = age;
        bitsByType = new long[typeCount];
    }

    /** Returns a due track's record, or {@link #NONE}. */
    long record(int track) {
        return records[track];
    }

    /** Writes a record, and returns its length. */
    static int write(long record, BitWriter out) {
        int length = (int) record & ((1 << LENGTH_BITS) - 1);
        out.write(record >>> LENGTH_BITS, length);
        return length;
    }

    void noteCopied(long bits) {
        copiedBits += bits;
    }

    void fill(Tracks tracks, Codebook codebook, long frame) {
        records = records.length >= tracks.space() ? records : new long[2 * tracks.space()];
        for (int first = 0; first < tracks.space(); first += Page.TRACKS) {
            Page page = tracks.pageOf(first);
            if (page.touchedFrame() > frame - age) {
                fill(page, codebook.coding(page.layout), frame - age);
            }
        }
    }

    /** Shares what was copied out among the types, as they share the cache. */
    void account(long[] totals) {
        double copies = cachedBits == 0 ? 0 : (double) copiedBits / cachedBits;
        for (int type = 0; type < totals.length; type++) {
            totals[type] += Math.round(bitsByType[type] * copies);
        }
        Arrays.fill(bitsByType, 0);
        cachedBits = 0;
        copiedBits = 0;
    }

    private void fill(Page page, Coding coding, long baseFrame) {
        int span = Records.widestSpan(age);
        int ratio = Records.ratio(age, span);
        long[] base = page.recent(baseFrame);
        long[] older = page.recent(baseFrame - span);
        boolean hasOnlyNumbers = page.layout.liveObjectWords.length == 0;
        residuals = residuals.length >= page.layout.size ? residuals : new long[page.layout.size];
        for (int track = page.firstTrack; track < page.firstTrack + Page.TRACKS; track++) {
            records[track] = NONE;
            if (hasOnlyNumbers && page.changedFrame(track) > baseFrame && page.startFrame(track) <= baseFrame - span) {
                boolean wild = coding.measure(page.current(), base, older, page.offset(track), ratio, residuals);
                scratch.truncate(0);
                coding.writeChange(residuals, wild, scratch, bitsByType);
                cachedBits += scratch.size();
                records[track] =
                        scratch.size() > MAX_RECORD_BITS ? NONE : (scratch.firstBits() << LENGTH_BITS) | scratch.size();
            }
        }
    }
}
