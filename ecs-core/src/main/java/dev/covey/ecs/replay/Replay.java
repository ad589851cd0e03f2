package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.FloatRounding;
import dev.covey.ecs.internal.format.Blocks;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.replay.EntryKind;
import dev.covey.ecs.internal.replay.EntryReader;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import dev.covey.ecs.internal.replay.ReplayFile;
import dev.covey.ecs.internal.replay.ReplaySource;
import dev.covey.ecs.internal.replay.ReplayWriter;
import dev.covey.ecs.internal.replay.ScheduleFingerprint;
import dev.covey.ecs.internal.replay.SeekIndex;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A recorded run in a file. Reading checks the file once, and keeps only counts and a small index, so the memory that it
 * takes does not grow with the run. It holds no file open: a {@link Playback} reads the steps as it plays them.
 *
 * <pre>{@code
 * try (Playback playback = Replay.read(file).play(viewer)) { // An app with the same game.
 *     inSync = playback.verify().isEmpty();
 * }
 * }</pre>
 */
public final class Replay {
    // What a type costs in memory beyond its bytes.
    private static final int BYTES_PER_TYPE = 64;

    final ReplayFile file;
    final SeekIndex index;
    final List<String> fingerprint = new ArrayList<>();
    final List<byte[]> types = new ArrayList<>();

    private final LoadOptions options;
    private final int formatVersion;
    private final Map<String, String> notes = new TreeMap<>();
    private final boolean complete;
    private final boolean damaged;
    private final long unreadBytes;

    private long typeBytes;
    private long keyframeCount = 1;
    private long restoreCount;
    private long failureCount;
    private long digestCount;
    private boolean endsInFailure;

    private Replay(ReplaySource source, InputStream in, LoadOptions options) throws IOException {
        this.options = options;
        Limits limits = new Limits(options.maxBytes(), options.maxEntities(), options.maxTables());
        formatVersion = FileKind.REPLAY.readHeader(in);
        long size = source.size();
        EntryReader entries = new EntryReader(in, FileKind.HEADER_BYTES, size, limits, type -> addType(type, limits));
        readHeader(entries.readHeader());
        index = new SeekIndex(entries.readStart());
        for (RecordedStep step = entries.readStep(lastTick()); step != null; step = entries.readStep(lastTick())) {
            add(step);
        }
        complete = entries.readEnd();
        unreadBytes = size - entries.offset();
        damaged = !complete && wasClosed(source, size);
        file = new ReplayFile(source, limits, index.end());
    }

    /** Reads a replay up to its last whole step, whatever a crash or a power cut has left after that. */
    public static Replay read(Path file) {
        return read(file, LoadOptions.defaults());
    }

    /** Reads a replay with other limits. Migrations do not apply: a changed game would not play the same. */
    public static Replay read(Path file, LoadOptions options) {
        return read(new ReplaySource.InFile(file), options);
    }

    /** Reads a replay from a copy of these bytes, as a game in a browser would. */
    public static Replay read(byte[] bytes) {
        return read(new ReplaySource.InMemory(bytes.clone()), LoadOptions.defaults());
    }

    /** Reads a stream to its end, and leaves it open. The replay is held in memory, so {@code maxBytes} limits all of it. */
    public static Replay read(InputStream in, LoadOptions options) {
        byte[] bytes = FileKind.REPLAY.reading("from the stream", () -> {
            byte[] allowed = ByteStreams.readUpTo(in, options.maxBytes());
            Limits.require(allowed.length + (in.read() < 0 ? 0L : 1L), options.maxBytes(), "bytes or more", "maxBytes");
            return allowed;
        });
        return read(new ReplaySource.InMemory(bytes), options);
    }

    private static Replay read(ReplaySource source, LoadOptions options) {
        return FileKind.REPLAY.reading(source, () -> {
            try (InputStream in = source.open()) {
                return new Replay(source, in, options);
            }
        });
    }

    /** Returns whether a file can be opened and starts as a replay does. */
    public static boolean isReplay(Path file) {
        return FileKind.REPLAY.isKindOf(file);
    }

    /** Returns the state in which the recording started, read without the game. */
    public SaveContents startState() {
        return file.reading(() -> {
            ByteReader body = file.state(index.start());
            ByteWriter block = new ByteWriter(body.remaining());
            block.append(body.remaining()).put(body.take(body.remaining()));
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            FileKind.SAVE.writeHeader(formatVersion, save);
            Blocks.write(block, save);
            return SaveContents.read(new ByteArrayInputStream(save.toByteArray()), options);
        });
    }

    /** Returns the version of the file format, which tells how old the Covey was that recorded it. */
    public int formatVersion() {
        return formatVersion;
    }

    /** Returns what was given to {@link RecordOptions#note}. */
    public Map<String, String> notes() {
        return Collections.unmodifiableMap(notes);
    }

    /** Returns how many ticks had run when the recording started. */
    public long firstTick() {
        return index.start().position().tick();
    }

    /** Returns the last whole tick. */
    public long lastTick() {
        return index.end().tick();
    }

    /** Returns how often the game was restored or loaded. Only at 0 does all of the run follow from its start and input. */
    public int restoreCount() {
        return (int) Math.min(restoreCount, Integer.MAX_VALUE);
    }

    /** Returns whether the recording was closed, and can be read to its end. */
    public boolean isComplete() {
        return complete;
    }

    /** Returns whether the last step is one that threw, so that playing to the end repeats the crash. */
    public boolean endsInFailure() {
        return endsInFailure;
    }

    /** Returns whether the recording was closed, but damage makes it unreadable after {@link #lastTick}. */
    public boolean isDamaged() {
        return damaged;
    }

    /** Returns how many bytes follow the last entry that can be read. */
    public long unreadBytes() {
        return unreadBytes;
    }

    /**
     * Puts an app, which has been given its plugins and systems, at the replay's start.
     *
     * @throws FormatException if the game's types, content or simulation schedules differ from those recorded
     */
    public Playback play(App app) {
        FloatRounding.requireExact("play a replay");
        return new Playback(this, app);
    }

    /** Returns the header, the notes and the counts. */
    @Override
    public String toString() {
        Stream<String> header = Stream.of(
                "kind=replay",
                "version=" + formatVersion,
                "first_tick=" + firstTick(),
                "last_tick=" + lastTick(),
                "complete=" + complete,
                "damaged=" + damaged,
                "unread_bytes=" + unreadBytes,
                "keyframes=" + keyframeCount,
                "restores=" + restoreCount,
                "failures=" + failureCount,
                "digests=" + digestCount);
        Stream<String> typeNames = types.stream().map(ByteReader::new).map(in -> {
            EntryKind.read(in);
            return Section.read(in).name().toLowerCase(Locale.ROOT).replace("cell", "resource") + " " + in.readString();
        });
        return Stream.of(
                        header,
                        notes.entrySet().stream().map(note -> "note " + note),
                        fingerprint.stream().map(line -> ScheduleFingerprint.isContent(line) ? line : "system " + line),
                        typeNames)
                .flatMap(Function.identity())
                .map(Text::printable)
                .collect(Collectors.joining("\n"));
    }

    private static boolean wasClosed(ReplaySource source, long size) throws IOException {
        ByteArrayOutputStream end = new ByteArrayOutputStream();
        ReplayWriter.writeEnd(end);
        return Arrays.equals(ReplayFile.bytesBefore(source, size, end.size()), end.toByteArray());
    }

    private void readHeader(ByteReader body) {
        for (int left = body.readCount("notes"); left > 0; left--) {
            notes.put(body.readString(), body.readString());
        }
        for (int left = body.readCount("systems"); left > 0; left--) {
            fingerprint.add(body.readString());
        }
        body.requireEnd();
    }

    private void addType(byte[] block, Limits limits) {
        typeBytes += BYTES_PER_TYPE + block.length;
        Limits.require(typeBytes, limits.maxBytes(), "bytes of types", "maxBytes");
        ByteReader body = new ByteReader(block);
        EntryKind.read(body);
        Section.read(body);
        body.readString();
        types.add(block);
    }

    private void add(RecordedStep step) {
        index.add(step);
        endsInFailure = step.kind() == EntryKind.FAILURE;
        failureCount += endsInFailure ? 1 : 0;
        restoreCount += step.kind() == EntryKind.RESTORE ? 1 : 0;
        keyframeCount += step.keyframe() != null ? 1 : 0;
        digestCount += step.digest().isPresent() ? 1 : 0;
    }
}
