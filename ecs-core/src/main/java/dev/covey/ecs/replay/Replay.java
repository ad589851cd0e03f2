package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.base.Text;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.Frames;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;

/** A recorded run, read from a file. Its inputs are in memory, and its keyframes are read when they are needed. */
public final class Replay {
    // What a step or type costs in memory beyond its bytes.
    private static final int BYTES_PER_ENTRY = 64;

    final Path file;
    final Limits limits;
    final List<String> fingerprint = new ArrayList<>();
    final List<byte[]> types = new ArrayList<>();
    /** Each step's frame. A restore is a step too, whose state is the keyframe after it. */
    final List<byte[]> steps = new ArrayList<>();

    /** By the number of steps before them. */
    final NavigableMap<Integer, Keyframe> keyframes = new TreeMap<>();

    private final LoadOptions options;
    private final Map<String, String> notes = new TreeMap<>();
    /** The tick at the start, and after each step. */
    private final LongArrayList ticks = new LongArrayList();

    private long lastTick;
    private int restoreCount;
    private int digestCount;
    private boolean complete;

    private Replay(Path file, LoadOptions options) {
        this.file = file;
        this.options = options;
        limits = Internals.ofLoadOptions(options);
    }

    /** Reads a replay. One that was cut short, as by a crash, is read up to its last whole tick. */
    public static Replay read(Path file) {
        return read(file, LoadOptions.defaults());
    }

    /** Reads a replay with other limits. Migrations do not apply: a changed game would not play the same. */
    public static Replay read(Path file, LoadOptions options) {
        return FileKind.REPLAY.readFile(file, in -> new Replay(file, options).scan(new BufferedInputStream(in)));
    }

    /** Returns whether a file can be opened and starts as a replay does. */
    public static boolean isReplay(Path file) {
        return FileKind.REPLAY.isKindOf(file);
    }

    /** Returns the state in which the recording started, read without the game. */
    public SaveContents startState() {
        return FileKind.REPLAY.reading(file, () -> {
            ByteReader body = open(keyframes.firstEntry().getValue());
            ByteWriter frame = new ByteWriter(body.remaining());
            frame.append(body.remaining()).put(body.take(body.remaining()));
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            FileKind.SAVE.write(frame, save);
            return SaveContents.read(new ByteArrayInputStream(save.toByteArray()), options);
        });
    }

    /** Returns what was given to {@link RecordOptions#note}. */
    public Map<String, String> notes() {
        return Collections.unmodifiableMap(notes);
    }

    /** Returns how many ticks had run when the recording started. */
    public long firstTick() {
        return keyframes.firstEntry().getValue().tick();
    }

    /** Returns the last whole tick. */
    public long lastTick() {
        return lastTick;
    }

    /** Returns how often the game was restored or loaded. Only at 0 does all of the run follow from its start and input. */
    public int restoreCount() {
        return restoreCount;
    }

    /** Returns whether the recording was closed, and not cut short. */
    public boolean isComplete() {
        return complete;
    }

    /**
     * Puts an app, which has been given its plugins and systems, at the replay's start.
     *
     * @throws FormatException if the game's types or simulation schedules differ from those recorded
     */
    public Playback play(App app) {
        return new Playback(this, app);
    }

    /** Returns the header, the notes and the counts. */
    @Override
    public String toString() {
        Stream<String> header = Stream.of(
                "kind=replay",
                "version=" + FileKind.VERSION,
                "first_tick=" + firstTick(),
                "last_tick=" + lastTick,
                "complete=" + complete,
                "keyframes=" + keyframes.size(),
                "restores=" + restoreCount,
                "digests=" + digestCount);
        Stream<String> typeNames = types.stream().map(ByteReader::new).map(in -> {
            Entry.read(in);
            return Section.read(in).name().toLowerCase(Locale.ROOT).replace("cell", "resource") + " " + in.readString();
        });
        return Stream.of(
                        header,
                        notes.entrySet().stream().map(note -> "note " + note),
                        fingerprint.stream().map(line -> "system " + line),
                        typeNames)
                .flatMap(Function.identity())
                .map(Text::printable)
                .collect(Collectors.joining("\n"));
    }

    /** Returns how many steps had run when the game last arrived at a tick. */
    int stepsUpTo(long tick) {
        for (int count = steps.size(); count >= 0; count--) {
            if (ticks.getLong(count) == tick
                    && (count == 0 || ticks.getLong(count - 1) != tick || isRestore(count - 1))) {
                return count;
            }
        }
        throw new IllegalArgumentException("tick=" + tick + " is outside " + firstTick() + ".." + lastTick
                + (restoreCount == 0 ? "" : " or was skipped by a restore"));
    }

    boolean isRestore(int step) {
        return steps.get(step).length == 0;
    }

    /** Returns a keyframe's state, as the body of a save. */
    ByteReader open(Keyframe keyframe) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(keyframe.offset());
            ByteReader body = new ByteReader(Objects.requireNonNullElse(Frames.read(in, limits), new byte[0]));
            if (!Entry.read(body).holdsState() || body.readLong() != keyframe.digest()) {
                throw new FormatException("it has changed since it was opened");
            }
            return body;
        }
    }

    private Replay scan(InputStream in) throws IOException {
        FileKind.REPLAY.readHeader(in);
        long offset = FileKind.HEADER_BYTES;
        long kept = 0;
        for (byte[] frame = Frames.read(in, limits); frame != null; frame = Frames.read(in, limits)) {
            ByteReader body = new ByteReader(frame);
            Entry entry = Entry.read(body);
            if (complete
                    || (entry == Entry.HEADER) != (offset == FileKind.HEADER_BYTES)
                    || ((entry == Entry.STEP || entry == Entry.RESTORE) && keyframes.isEmpty())) {
                throw new FormatException("its entries are out of order");
            }
            kept += BYTES_PER_ENTRY + (entry.holdsState() ? 0 : frame.length);
            Limits.require(kept, limits.maxBytes(), "bytes of input", "maxBytes");
            switch (entry) {
                case HEADER -> readHeader(body);
                case TYPE -> addType(frame, body);
                case KEYFRAME -> addKeyframe(new Keyframe(offset, body.readLong(), body.readUnsigned()));
                case STEP -> addStep(frame, body);
                case RESTORE -> addRestore(new Keyframe(offset, body.readLong(), body.readUnsigned()));
                case END -> complete = true;
            }
            offset += Frames.OVERHEAD_BYTES + frame.length;
        }
        if (keyframes.isEmpty()) {
            throw new FormatException("it is cut short before its start state");
        }
        return this;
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

    private void addType(byte[] frame, ByteReader body) {
        Section.read(body);
        body.readString();
        types.add(frame);
    }

    private void addKeyframe(Keyframe keyframe) {
        if (keyframe.tick() < 0 || (!keyframes.isEmpty() && keyframe.tick() != lastTick)) {
            throw new FormatException("a keyframe is not at the tick that it says");
        }
        lastTick = keyframe.tick();
        if (keyframes.isEmpty()) {
            ticks.addLong(lastTick);
        }
        keyframes.putIfAbsent(steps.size(), keyframe);
    }

    private void addRestore(Keyframe state) {
        restoreCount++;
        lastTick = state.tick();
        steps.add(new byte[0]);
        ticks.addLong(lastTick);
        addKeyframe(state);
    }

    private void addStep(byte[] frame, ByteReader body) {
        lastTick += body.readBoolean() ? 0 : 1;
        digestCount += body.readBoolean() ? 1 : 0;
        steps.add(frame);
        ticks.addLong(lastTick);
    }

    record Keyframe(long offset, long digest, long tick) {}
}
