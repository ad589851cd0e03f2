package dev.covey.cluster.internal.archive;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import io.aeron.cluster.ConsensusModule;
import io.aeron.cluster.RecordingLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a member's archive holds: one recording of the log, from {@code start} to {@code end}, and the snapshots that can still be
 * gone on from. Both lists are in the log's order.
 */
public record LogIndex(long recording, long start, long end, List<Term> terms, List<StoredSnapshot> snapshots) {
    public static final LogIndex EMPTY = new LogIndex(-1, 0, 0, List.of(), List.of());

    /** Orders logs as an election does. */
    public static final Comparator<LogIndex> BY_PROGRESS =
            Comparator.comparingLong(LogIndex::lastTerm).thenComparingLong(LogIndex::end);

    /** Leaves out the entries that were written after {@code end} was read. */
    static LogIndex of(long recording, long start, long end, List<RecordingLog.Entry> entries) {
        List<Term> terms = new ArrayList<>();
        List<StoredSnapshot> snapshots = new ArrayList<>();
        RecordingLog.Entry previous = null;
        for (RecordingLog.Entry entry : entries) {
            if (!entry.isValid || entry.termBaseLogPosition > end) {
                continue;
            }
            Term term = new Term(entry.leadershipTermId, entry.termBaseLogPosition);
            if (entry.type == RecordingLog.ENTRY_TYPE_TERM) {
                terms.add(term);
            } else if (entry.serviceId == ConsensusModule.Configuration.SERVICE_ID
                    && previous != null // The service's half of a snapshot comes just before the module's.
                    && entry.logPosition >= start
                    && entry.logPosition <= end) {
                snapshots.add(new StoredSnapshot(term, entry.logPosition, previous.recordingId, entry.recordingId));
            }
            previous = entry;
        }
        return new LogIndex(recording, start, end, terms, snapshots);
    }

    public static LogIndex read(ByteReader in) {
        return new LogIndex(
                in.readLong(),
                in.readLong(),
                in.readLong(),
                Stream.generate(() -> Term.read(in))
                        .limit(in.readCount("terms"))
                        .toList(),
                Stream.generate(() -> new StoredSnapshot(Term.read(in), in.readLong(), in.readLong(), in.readLong()))
                        .limit(in.readCount("snapshots"))
                        .toList());
    }

    public void write(ByteWriter out) {
        out.writeLong(recording);
        out.writeLong(start);
        out.writeLong(end);
        out.writeUnsigned(terms.size());
        terms.forEach(term -> term.write(out));
        out.writeUnsigned(snapshots.size());
        for (StoredSnapshot snapshot : snapshots) {
            snapshot.term.write(out);
            out.writeLong(snapshot.position);
            out.writeLong(snapshot.worlds);
            out.writeLong(snapshot.consensus);
        }
    }

    /** Returns the position of the latest snapshot, or 0. */
    public long latestSnapshot() {
        return snapshots.isEmpty() ? 0 : snapshots.get(snapshots.size() - 1).position;
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }

    /** Returns whether this log still has all that an earlier index listed. An election can cut off what was not committed. */
    public boolean continues(LogIndex earlier) {
        return recording == earlier.recording
                && end >= earlier.end
                && termsBefore(earlier.end).equals(earlier.termsBefore(earlier.end));
    }

    private List<Term> termsBefore(long position) {
        return terms.stream().filter(term -> term.base < position).toList();
    }

    private long lastTerm() {
        return isEmpty() ? -1 : terms.get(terms.size() - 1).id;
    }

    /** One leader's time in office, which began at the position {@code base}. */
    public record Term(long id, long base) {
        static Term read(ByteReader in) {
            return new Term(in.readLong(), in.readLong());
        }

        void write(ByteWriter out) {
            out.writeLong(id);
            out.writeLong(base);
        }
    }

    /** A snapshot, which is two recordings. */
    public record StoredSnapshot(Term term, long position, long worlds, long consensus) {}
}
