package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.access.AppInternals;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.Frames;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.reflect.DataType;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Records an app's state and then each step's input as it happens, so that even a crashed game leaves a replay. Started
 * before the first tick, the start state is little more than the seed. A replay holds the state of secure generators.
 *
 * <p>While it records, simulated state can change only in the simulation: any other write is refused. A restore or a
 * load is recorded with the whole state that it leaves, so the replay shows an undo as the player saw it.
 */
public final class Recorder implements AutoCloseable {
    private final App app;
    private final AppInternals internals;
    private final Object target;
    private final OutputStream out;
    private final RecordOptions options;
    private final Subscription subscription;

    private final Map<String, Integer> typeNumbers = new HashMap<>();

    private boolean atKeyframe;
    private boolean stopped;

    private Recorder(App app, Object target, Opener opener, RecordOptions options) {
        this.app = app;
        this.target = target;
        this.options = options;
        internals = Internals.ofApp(app);
        // First, so that a game that cannot be recorded leaves an existing file alone.
        subscription = app.follow(new TickListener() {
            @Override
            public void afterTick(TickInput input) {
                writing(() -> writeStep(input));
            }

            @Override
            public void afterRestore() {
                writing(() -> writeState(Entry.RESTORE));
            }
        });

        try {
            out = new BufferedOutputStream(opener.open());
        } catch (IOException e) {
            subscription.close();
            throw FileKind.REPLAY.writeFailure(target, e);
        }
        internals.state().storage().guard().watch(1, true);
    }

    /** Starts recording to a file, which is replaced. */
    public static Recorder start(App app, Path file) {
        return start(app, file, RecordOptions.defaults());
    }

    /**
     * Starts recording to a file, which is replaced.
     *
     * @throws HiddenStateException if the game could not be replayed
     */
    public static Recorder start(App app, Path file, RecordOptions options) {
        return new Recorder(app, file, () -> Files.newOutputStream(file), options).begin();
    }

    /** Starts recording to a stream, which is flushed after every step and closed with the recorder. */
    public static Recorder start(App app, OutputStream out, RecordOptions options) {
        return new Recorder(app, "to the stream", () -> out, options).begin();
    }

    /** Ends the replay with the final state. If a system has thrown, it ends at the last whole tick and is marked incomplete. */
    @Override
    public void close() {
        if (stopped) {
            return;
        }
        writing(() -> {
            if (internals.state().storage().guard().isWhole() && !internals.isClosed()) {
                if (!atKeyframe) {
                    writeState(Entry.KEYFRAME);
                }
                Frames.write(Entry.END.begin(), out);
            }
        });
        stop();
    }

    private Recorder begin() {
        writing(() -> {
            FileKind.REPLAY.writeHeader(out);
            ByteWriter header = Entry.HEADER.begin();
            header.writeUnsigned(options.notes.size());
            options.notes.forEach((key, value) -> {
                header.writeString(key);
                header.writeString(value);
            });
            List<String> fingerprint = Fingerprint.of(internals);
            header.writeUnsigned(fingerprint.size());
            fingerprint.forEach(header::writeString);
            Frames.write(header, out);
            writeState(Entry.KEYFRAME);
        });
        return this;
    }

    private void writeStep(TickInput input) throws IOException {
        boolean keyframeDue = !input.paused() && app.tickCount() % options.keyframeTicks == 0;
        boolean digestDue = !input.paused() && app.tickCount() % options.digestTicks == 0;
        ByteWriter step = Entry.STEP.begin();
        step.writeBoolean(input.paused());
        step.writeBoolean(digestDue);
        if (digestDue) {
            step.writeLong(app.digest());
            writeTypesInUse();
        }
        step.writeUnsigned(input.messages().size());
        for (Object message : input.messages()) {
            writeValue(Section.MESSAGE, message, step);
        }
        step.writeUnsigned(input.inputs().size());
        for (TickInput.PlayerInput given : input.inputs()) {
            step.writeUnsigned(given.player());
            writeValue(Section.CELL, given.value(), step);
        }
        Frames.write(step, out);
        atKeyframe = false;
        if (keyframeDue) {
            writeState(Entry.KEYFRAME);
        }
    }

    private void writeState(Entry entry) throws IOException {
        writeTypesInUse();
        ByteWriter frame = entry.begin();
        frame.writeLong(app.digest());
        Frames.write(ImageWriter.write(internals.borrow(), frame), out);
        atKeyframe = true;
    }

    // So that a game whose types differ is refused by name, and not by a digest.
    private void writeTypesInUse() throws IOException {
        WorldState state = internals.state();
        for (ComponentInfo component : state.storage().components().all()) {
            if (!component.isTransient()
                    && !TransientEntity.class.equals(component.type().javaClass())) {
                numberOf(Section.COMPONENT, component.type());
            }
        }
        for (Cell cell : state.storage().cells().all()) {
            if (cell.isSaved() && cell.isPresent()) {
                numberOf(Section.CELL, cell.type());
            }
        }
        for (Channel channel : state.channels().all()) {
            if (channel.isSimulated()) {
                numberOf(Section.MESSAGE, channel.binding().type());
            }
        }
    }

    private void writeValue(Section section, Object value, ByteWriter step) throws IOException {
        DataType<?> type = World.typeOf(value.getClass());
        step.writeUnsigned(numberOf(section, type));
        type.valueType().write(value, step);
    }

    private int numberOf(Section section, DataType<?> type) throws IOException {
        String key = section + " " + type.name();
        Integer number = typeNumbers.get(key);
        if (number == null) {
            number = typeNumbers.size();
            typeNumbers.put(key, number);
            ByteWriter entry = Entry.TYPE.begin();
            entry.writeUnsigned(section.ordinal());
            TypeEntries.write(type, entry);
            Frames.write(entry, out);
        }
        return number;
    }

    /** Writes and flushes. If that fails the recording stops, and the game can go on. */
    private void writing(FileKind.Output output) {
        try {
            FileKind.REPLAY.writing(target, () -> {
                output.run();
                out.flush();
            });
        } catch (RuntimeException e) {
            try {
                stop();
            } catch (CoveyException alsoOnClose) {
                e.addSuppressed(alsoOnClose);
            }
            throw e;
        }
    }

    private void stop() {
        stopped = true;
        subscription.close();
        internals.state().storage().guard().watch(-1, true);
        FileKind.REPLAY.writing(target, out::close);
    }

    private interface Opener {
        OutputStream open() throws IOException;
    }
}
