package dev.covey.cluster.internal.archive;

import dev.covey.cluster.internal.archive.LogIndex.StoredSnapshot;
import dev.covey.cluster.internal.archive.LogIndex.Term;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.ecs.save.AtomicFiles;
import io.aeron.archive.client.AeronArchive;
import io.aeron.archive.client.ArchiveException;
import io.aeron.archive.client.ReplicationParams;
import io.aeron.archive.codecs.RecordingSignal;
import io.aeron.cluster.ConsensusModule;
import io.aeron.cluster.RecordingLog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.agrona.concurrent.IdleStrategy;
import org.jspecify.annotations.Nullable;

/**
 * Makes an empty archive a copy of another member's: its log, and its latest snapshot. The index is written last, so a copy that
 * is cut short counts as no log at all.
 *
 * <p>Aeron's {@code ClusterBackup} would need a leader, which a cluster lacks when it is waiting for this very member.
 */
public final class LogCopier {
    private static final long PATIENCE_NANOS = Duration.ofSeconds(15).toNanos();

    private final AeronArchive client;
    private final NodeFolder folder;
    private final Member source;
    private final LogIndex theirs;
    private final BooleanSupplier cancelled;
    private long log;
    private @Nullable StoredSnapshot snapshot;

    public LogCopier(
            LocalArchive archive, NodeFolder folder, Member source, LogIndex theirs, BooleanSupplier cancelled) {
        this.client = archive.client();
        this.folder = folder;
        this.source = source;
        this.theirs = theirs;
        this.cancelled = cancelled;
    }

    public void copyRecordings() {
        log = copy(theirs.recording(), theirs.end());
        if (client.getStopPosition(log) != theirs.end()) {
            throw new ArchiveException("the copy of the log ended early");
        }
        List<StoredSnapshot> snapshots = theirs.snapshots();
        if (!snapshots.isEmpty()) {
            StoredSnapshot latest = snapshots.get(snapshots.size() - 1);
            snapshot = new StoredSnapshot(
                    latest.term(),
                    latest.position(),
                    copy(latest.worlds(), AeronArchive.NULL_POSITION),
                    copy(latest.consensus(), AeronArchive.NULL_POSITION));
        }
        if (client.getStartPosition(log) > (snapshot == null ? 0 : snapshot.position())) {
            throw new ArchiveException("the log was pruned during the copy");
        }
    }

    public void writeIndex() {
        Path draft = folder.marks().resolve(RecordingLog.RECORDING_LOG_FILE_NAME);
        try (RecordingLog index = new RecordingLog(folder.marks().toFile(), true)) {
            theirs.terms().forEach(term -> index.appendTerm(log, term.id(), term.base(), 0));
            if (snapshot != null) {
                Term term = snapshot.term();
                index.appendSnapshot(snapshot.worlds(), term.id(), term.base(), snapshot.position(), 0, 0);
                index.appendSnapshot(
                        snapshot.consensus(),
                        term.id(),
                        term.base(),
                        snapshot.position(),
                        0,
                        ConsensusModule.Configuration.SERVICE_ID);
            }
            Path file = Files.createDirectories(folder.consensus()).resolve(draft.getFileName());
            AtomicFiles.replace(file, out -> Files.copy(draft, out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long copy(long recording, long end) {
        Progress progress = new Progress();
        client.context().recordingSignalConsumer((session, replication, id, subscription, position, signal) -> {
            if (replication == progress.replication) {
                progress.onSignal(id, signal);
            }
        });
        progress.replication = client.replicate(
                recording,
                AeronArchive.Configuration.controlStreamId(),
                LocalArchive.udp(source.archive()),
                new ReplicationParams().stopPosition(end));
        progress.await();
        if (!progress.isWhole && end == AeronArchive.NULL_POSITION) {
            throw new ArchiveException("the copy of a snapshot ended early");
        }
        return progress.copy;
    }

    private final class Progress {
        long replication = -1;
        long copy = -1;
        boolean isWhole;
        private boolean isRecording;
        private boolean hasEnded;

        void onSignal(long recording, RecordingSignal signal) {
            switch (signal) {
                case REPLICATE -> copy = recording;
                case EXTEND -> isRecording = true;
                case STOP -> isRecording = false;
                case SYNC -> isWhole = true;
                case REPLICATE_END -> hasEnded = true;
                default -> {}
            }
        }

        void await() {
            IdleStrategy idler = AeronWatch.idler();
            long position = -1;
            long movedAt = System.nanoTime();
            while (!hasEnded || isRecording) {
                idler.idle(client.pollForRecordingSignals());
                long now = System.nanoTime();
                if (now - movedAt > PATIENCE_NANOS) {
                    long reached = copy < 0 ? -1 : client.getMaxRecordedPosition(copy);
                    if (reached == position) {
                        throw new ArchiveException("the copy has stalled");
                    }
                    position = reached;
                    movedAt = now;
                }
                if (cancelled.getAsBoolean()) {
                    throw new ArchiveException("the copy was cancelled");
                }
            }
        }
    }
}
