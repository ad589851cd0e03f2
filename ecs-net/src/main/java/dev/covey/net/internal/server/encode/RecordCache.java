package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.ChangePacker;
import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.TrackPage;
import dev.covey.net.internal.server.capture.Tracks;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every changed track's record against the baselines of one age, encoded once for all the clients that have those. A
 * client's datagram then copies bits, and visits no history.
 */
final class RecordCache {
    /** What stands for a record that is not cached. */
    static final long NONE = 0;

    // From the low bits up, a record has its length, its layout's id, and its bits. The last id stands for all the
    // higher ones.
    private static final int LENGTH_BITS = 6;
    private static final int LAYOUT_BITS = 6;
    private static final int HEADER_BITS = LENGTH_BITS + LAYOUT_BITS;
    static final int OTHER_LAYOUTS = Long.SIZE - 1;
    private static final int MAX_RECORD_BITS = Long.SIZE - HEADER_BITS;
    private static final int MIN_PAGES_PER_SHARE = 16;
    private static final int MAX_SHARES = 16;

    private final int age;
    private final int span;
    private final List<Share> shares = new ArrayList<>();
    private long baseRevision;
    private final int typeCount;
    private long copiedBits;

    private long[] records = {};

    RecordCache(int age, int typeCount) {
        this.age = age;
        span = Records.widestSpan(age);
        this.typeCount = typeCount;
    }

    /** Returns a due track's record, or {@link #NONE}. */
    long record(int track) {
        return records[track];
    }

    /** Writes a record, and returns its length. */
    static int write(long record, BitWriter out) {
        int length = (int) record & ((1 << LENGTH_BITS) - 1);
        out.write(record >>> HEADER_BITS, length);
        return length;
    }

    /** Returns whether a due handle has this cache's baselines and a record in it, of a layout whose bit is set. */
    boolean has(ClientView view, int handle, long layouts) {
        return view.baseline.hasBaselines(handle, baseRevision, span) && fits(records[view.track(handle)], layouts);
    }

    /** Writes the records of consecutive due handles up to the first that it does not {@linkplain #has have}, and returns how many. */
    int copy(ClientView view, int first, int most, long layouts, long[] scratch, BitWriter out) {
        int count = 0;
        while (count < most && has(view, first + count, layouts)) {
            scratch[count] = records[view.track(first + count)];
            count++;
        }
        out.writePieces(scratch, count, HEADER_BITS);
        return count;
    }

    private static boolean fits(long record, long layouts) {
        return record != NONE && ((layouts >>> (record >>> LENGTH_BITS)) & 1) != 0;
    }

    void noteCopied(long bits) {
        copiedBits += bits;
    }

    /** Starts a revision, and adds the tasks that fill it. They may run on any threads. */
    void plan(Tracks tracks, Codebook codebook, long revision, List<Runnable> tasks) {
        records = records.length >= tracks.space() ? records : new long[2 * tracks.space()];
        baseRevision = revision - age;
        int wanted = Math.min(MAX_SHARES, Math.max(1, tracks.space() / TrackPage.TRACKS / MIN_PAGES_PER_SHARE));
        while (shares.size() < wanted) {
            shares.add(new Share(shares.size(), tracks, codebook));
        }
        for (int i = 0; i < shares.size(); i++) {
            tasks.add(shares.get(i));
        }
    }

    /** Shares what was copied out among the types, as they share the cache. */
    void account(long[] totals) {
        long cachedBits = 0;
        for (int i = 0; i < shares.size(); i++) {
            cachedBits += shares.get(i).cachedBits;
        }
        double copies = cachedBits == 0 ? 0 : (double) copiedBits / cachedBits;
        for (int i = 0; i < shares.size(); i++) {
            Share share = shares.get(i);
            for (int type = 0; type < totals.length; type++) {
                totals[type] += Math.round(share.bitsByType[type] * copies);
            }
            Arrays.fill(share.bitsByType, 0);
            share.cachedBits = 0;
        }
        copiedBits = 0;
    }

    /** Fills the records of a range of pages. */
    private final class Share implements Runnable {
        final long[] bitsByType = new long[typeCount];
        long cachedBits;
        private final ChangePacker packer = new ChangePacker();
        private final int index;
        private final Tracks tracks;
        private final Codebook codebook;

        Share(int index, Tracks tracks, Codebook codebook) {
            this.index = index;
            this.tracks = tracks;
            this.codebook = codebook;
        }

        @Override
        public void run() {
            int pages = tracks.space() / TrackPage.TRACKS;
            for (int i = pages * index / shares.size(), end = pages * (index + 1) / shares.size(); i < end; i++) {
                TrackPage page = tracks.pageOf(i * TrackPage.TRACKS);
                if (page.touchedRevision() > baseRevision) {
                    fill(page, codebook.coding(page.layout));
                }
            }
        }

        private void fill(TrackPage page, Coding coding) {
            int wanted = 0;
            for (int lane = 0; lane < TrackPage.TRACKS && page.layout.liveObjectWords.length == 0; lane++) {
                int track = page.firstTrack + lane;
                if (page.changedRevision(track) > baseRevision && page.startRevision(track) <= baseRevision - span) {
                    wanted |= 1 << lane;
                }
            }
            Arrays.fill(records, page.firstTrack, page.firstTrack + TrackPage.TRACKS, NONE);
            if (wanted == 0) {
                return;
            }
            packer.pack(
                    coding,
                    page.current(),
                    page.recent(baseRevision),
                    page.recent(baseRevision - span),
                    wanted,
                    Records.ratio(age, span),
                    bitsByType);
            long layout = (long) Math.min(page.layout.id, OTHER_LAYOUTS) << LENGTH_BITS;
            for (int left = wanted; left != 0; left &= left - 1) {
                int lane = Integer.numberOfTrailingZeros(left);
                int length = packer.length(lane);
                cachedBits += length;
                records[page.firstTrack + lane] =
                        length > MAX_RECORD_BITS ? NONE : (packer.bits(lane) << HEADER_BITS) | layout | length;
            }
        }
    }
}
