package dev.covey.cluster.internal.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.ecs.error.CoveyException;
import io.aeron.Aeron;
import io.aeron.CommonContext;
import io.aeron.RethrowingErrorHandler;
import io.aeron.archive.Archive;
import io.aeron.archive.ArchiveThreadingMode;
import io.aeron.archive.ArchiveTool;
import io.aeron.archive.client.AeronArchive;
import io.aeron.archive.client.ArchiveException;
import io.aeron.cluster.RecordingLog;
import io.aeron.driver.MediaDriver;
import io.aeron.driver.ThreadingMode;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.agrona.CloseHelper;
import org.agrona.concurrent.SleepingMillisIdleStrategy;

/** A node's media driver and archive, each on one thread, with a client of the archive. */
public final class LocalArchive implements AutoCloseable {
    /** The length of one of the log's buffers and files. A follower that falls further behind catches up from the archive. */
    public static final int SEGMENT_BYTES = 4 << 20;

    // The driver and its clients are one process, so neither dies without the other, and a silence is only a stall.
    private static final Duration LONGEST_STALL = Duration.ofHours(1);
    // An eighth of a buffer is the longest message, and a world's entries have up to 60 KiB.
    private static final int BUFFER_BYTES = 1 << 20;
    private static final int COUNTER_BYTES = 1 << 20;
    private static final Pattern TORN_FRAME = Pattern.compile("incomplete last fragment.*?(\\d+)-\\d+\\.rec\\n");

    private final NodeSettings settings;
    private final NodeFolder folder;
    private final AeronWatch watch;
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final AeronArchive client;

    public LocalArchive(NodeSettings settings, NodeFolder folder, AeronWatch watch) {
        this.settings = settings;
        this.folder = folder;
        this.watch = watch;
        NodeFolder.delete(folder.driver());
        try {
            parts.push(MediaDriver.launch(driverContext()));
            parts.push(launchArchive());
            client = AeronArchive.connect(clientContext());
            parts.push(client);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Deletes the log and the snapshots of a closed archive. The index goes first, so that a crash leaves an empty node. */
    public static void erase(NodeFolder folder) {
        NodeFolder.delete(folder.consensus().resolve(RecordingLog.RECORDING_LOG_FILE_NAME));
        NodeFolder.delete(folder.archive());
    }

    /** Returns the settings of a new client of this archive. */
    public AeronArchive.Context clientContext() {
        return authenticated()
                .aeronDirectoryName(folder.driver().toString())
                .controlRequestChannel(AeronArchive.Configuration.localControlChannel())
                .controlRequestStreamId(AeronArchive.Configuration.localControlStreamId())
                .controlResponseChannel(AeronArchive.Configuration.localControlChannel());
    }

    /** Returns a new client of the driver, which the thread that uses it must invoke. */
    public Aeron connect() {
        return Aeron.connect(new Aeron.Context()
                .aeronDirectoryName(folder.driver().toString())
                .useConductorAgentInvoker(true)
                .driverTimeoutMs(LONGEST_STALL.toMillis())
                .subscriberErrorHandler(RethrowingErrorHandler.INSTANCE)
                .errorHandler(watch));
    }

    /** Returns the channel on which this member receives a recording from another. */
    public String replicationChannel() {
        return udp(settings.members().self().host() + ":0");
    }

    public int syncLevel() {
        return settings.syncsToDisk() ? 1 : 0;
    }

    /** Returns what the archive holds now, unless it is closed. Any thread may ask. */
    public synchronized Optional<LogIndex> index() {
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        Optional<RecordingLog.Entry> term = entries(folder).stream()
                .filter(entry -> entry.type == RecordingLog.ENTRY_TYPE_TERM)
                .findAny();
        if (term.isEmpty()) {
            return Optional.of(LogIndex.EMPTY);
        }
        long log = term.get().recordingId;
        long end = client.getMaxRecordedPosition(log);
        // The entries are read again, so that they cover all that lies before the end.
        return Optional.of(LogIndex.of(log, client.getStartPosition(log), end, entries(folder)));
    }

    /** Reads the archive's pings. It ends the session of a client that leaves them unread. */
    public void keepAlive() {
        client.checkForErrorResponse();
    }

    @Override
    public synchronized void close() {
        watch.expectClose();
        while (!parts.isEmpty()) {
            CloseHelper.close(watch, parts.pop());
        }
    }

    AeronArchive client() {
        return client;
    }

    static String udp(String endpoint) {
        return CommonContext.UDP_CHANNEL + "?endpoint=" + endpoint;
    }

    private static List<RecordingLog.Entry> entries(NodeFolder folder) {
        if (!Files.exists(folder.consensus().resolve(RecordingLog.RECORDING_LOG_FILE_NAME))) {
            return List.of();
        }
        try (RecordingLog log = new RecordingLog(folder.consensus().toFile(), false)) {
            return log.entries();
        }
    }

    // A frame that a crash has torn was never acknowledged, but the archive opens only once its tool has dropped it.
    private Archive launchArchive() {
        Set<Long> mended = new HashSet<>();
        while (true) {
            NodeFolder.delete(folder.marks());
            try {
                return Archive.launch(archiveContext());
            } catch (ArchiveException e) {
                Matcher torn = TORN_FRAME.matcher(String.valueOf(e.getMessage()));
                if (!torn.find() || !mended.add(Long.parseLong(torn.group(1)))) {
                    throw e;
                }
                dropTornFrame(Long.parseLong(torn.group(1)));
            }
        }
    }

    private void dropTornFrame(long recording) {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(report, true, UTF_8);
        if (!ArchiveTool.verifyRecording(out, folder.archive().toFile(), recording, Set.of(), null, file -> true)) {
            throw new CoveyException("The archive in " + folder + " is damaged. Delete that folder, and a member of a"
                    + " cluster gets the others' state. Aeron says: " + report.toString(UTF_8));
        }
    }

    private MediaDriver.Context driverContext() {
        return new MediaDriver.Context()
                .aeronDirectoryName(folder.driver().toString())
                .dirDeleteOnShutdown(true)
                .threadingMode(ThreadingMode.SHARED)
                .sharedThreadFactory(watch)
                .sharedIdleStrategy(AeronWatch.idler())
                .errorHandler(watch)
                .senderPortManager(
                        new OwnAddress(settings.members().self().socketAddress().getAddress()))
                .publicationTermBufferLength(BUFFER_BYTES)
                .ipcTermBufferLength(BUFFER_BYTES)
                .counterValuesBufferLength(COUNTER_BYTES)
                .termBufferSparseFile(true)
                .clientLivenessTimeoutNs(LONGEST_STALL.toNanos())
                .publicationUnblockTimeoutNs(2 * LONGEST_STALL.toNanos())
                .lowStorageWarningThreshold(0);
    }

    private Archive.Context archiveContext() {
        Member self = settings.members().self();
        return new Archive.Context()
                .aeronDirectoryName(folder.driver().toString())
                .archiveDir(folder.archive().toFile())
                .markFileDir(folder.marks().toFile())
                .controlChannel(udp(self.archive()))
                .replicationChannel(replicationChannel())
                .archiveClientContext(authenticated().controlResponseChannel(replicationChannel()))
                .authenticatorSupplier(() -> new SecretAuthenticator(settings.secret()))
                .recordingEventsEnabled(false)
                .segmentFileLength(SEGMENT_BYTES)
                .lowStorageSpaceThreshold(SEGMENT_BYTES)
                .fileSyncLevel(syncLevel())
                .catalogFileSyncLevel(syncLevel())
                .recordChecksum(new FrameChecksum())
                .replayChecksum(new FrameChecksum())
                .threadingMode(ArchiveThreadingMode.SHARED)
                .threadFactory(watch)
                .idleStrategySupplier(AeronWatch::idler)
                .errorHandler(watch);
    }

    private AeronArchive.Context authenticated() {
        return new AeronArchive.Context()
                .credentialsSupplier(SecretAuthenticator.credentials(settings.secret()))
                .idleStrategy(new SleepingMillisIdleStrategy())
                .errorHandler(watch);
    }
}
