package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.replay.ReplayWriter;
import dev.covey.ecs.internal.snapshot.TimelineMark;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.save.AtomicFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records an app's state and then each step's input as it happens, so that even a crashed game leaves a replay, with the
 * input that crashed it. Started before the first tick, the start state is little more than the seed. A replay holds the
 * state of secure generators.
 *
 * <p>While it records, simulated state can change only in the simulation: any other write is refused. A restore or a
 * load is recorded with the whole state that it leaves, so the replay shows an undo as the player saw it.
 *
 * <p>If writing fails, the recording stops and the game can go on. The failure is thrown once: after the next tick that
 * completes, or else by {@link #close}.
 *
 * <pre>{@code
 * Recorder recorder = Recorder.start(app, file);
 * try (recorder) {
 *     app.tick(); // Every step is recorded until the recorder is closed.
 * }
 * }</pre>
 */
public final class Recorder implements AutoCloseable {
    private final AppAccess access;
    private final AccessGuard guard;
    private final Object target;
    private final ReplayWriter writer;
    private final OutputStream out;
    private final Subscription subscription;
    private final TimelineMark recorded;

    private boolean endsInFailure;
    private @Nullable RuntimeException writeFailure;
    private boolean stopped;

    private Recorder(App app, Object target, Opener opener, RecordOptions options) {
        this.target = target;
        access = AppAccess.of(app.pluginAccess());
        access.requireNoReplica("record");
        guard = access.state().storage().guard();
        writer = new ReplayWriter(app, options.digestTicks, options.keyframeTicks);
        recorded = new TimelineMark(access.state().timeline());
        subscription = app.follow(new Listener());
        try {
            access.requireSaveable();
            out = opener.open(start -> writer.writeStart(options.notes, start));
        } catch (IOException e) {
            subscription.close();
            throw FileKind.REPLAY.writeFailure(target, e);
        } catch (RuntimeException | Error e) {
            subscription.close();
            throw e;
        }
        guard.watch(1, true);
    }

    /** Starts recording to a file, which is replaced. */
    public static Recorder start(App app, Path file) {
        return start(app, file, RecordOptions.defaults());
    }

    /**
     * Starts recording to a file. An old file is replaced as a save is, so it stays if the recording cannot start.
     *
     * @throws HiddenStateException if the game could not be replayed
     */
    public static Recorder start(App app, Path file, RecordOptions options) {
        return new Recorder(app, file, start -> open(file, start), options);
    }

    /** Starts recording to a stream, which is flushed after every step and closed with the recorder. */
    public static Recorder start(App app, OutputStream out, RecordOptions options) {
        return new Recorder(app, "to the stream", start -> open(out, start), options);
    }

    /**
     * Ends the replay with the final state. If a system has thrown, it ends with that step's input and is marked incomplete.
     *
     * @throws CoveyException if writing has failed, and no tick has thrown that yet
     */
    @Override
    public void close() {
        if (!stopped) {
            guard.requireOwner();
            write(this::writeEnding);
            stop();
        }
    }

    private static OutputStream open(Path file, AtomicFiles.Contents start) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return open(Files.newOutputStream(file), start); // A pipe or a device has no contents to keep.
        }
        AtomicFiles.replace(file, start);
        return new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND));
    }

    private static OutputStream open(OutputStream stream, AtomicFiles.Contents start) throws IOException {
        OutputStream buffered = new BufferedOutputStream(stream);
        try {
            start.writeTo(buffered);
            buffered.flush();
            return buffered;
        } catch (IOException | RuntimeException e) {
            try (stream) {
                throw e;
            }
        }
    }

    private void writeEnding() throws IOException {
        if (guard.isWhole() && !access.isClosed()) {
            if (recorded.isCurrent()) {
                writer.writeKeyframe(out);
            }
            ReplayWriter.writeEnd(out);
        }
    }

    private void writeFailedStep(TickInput input) throws IOException {
        if (recorded.isCurrent() && !endsInFailure) {
            writer.writeFailure(input, out);
            endsInFailure = true;
        }
    }

    private void writeRestore() throws IOException {
        writer.writeRestore(out);
        recorded.moveToPresent();
        endsInFailure = false;
    }

    /** Writes and flushes. A failure is kept for later, so that it neither hides a crash nor fails a load that took place. */
    private void write(FileKind.Output output) {
        if (stopped || writeFailure != null) {
            return;
        }
        try {
            output.run();
            out.flush();
        } catch (IOException e) {
            writeFailure = FileKind.REPLAY.writeFailure(target, e);
        } catch (RuntimeException e) {
            writeFailure = e;
        }
    }

    private void stop() {
        stopped = true;
        subscription.close();
        guard.watch(-1, true);
        Cleanup.runAll(List.of(this::throwWriteFailure, () -> FileKind.REPLAY.writing(target, out::close)));
    }

    private void throwWriteFailure() {
        if (writeFailure != null) {
            throw writeFailure;
        }
    }

    private final class Listener implements TickListener {
        @Override
        public void afterTick(TickInput input) {
            write(() -> {
                if (recorded.isOneStepBehind()) {
                    writer.writeStep(input, out);
                    recorded.moveToPresent();
                } else if (!recorded.isCurrent()) {
                    // An earlier listener has ticked or restored the app, so this input alone does not lead here.
                    writeRestore();
                }
            });
            if (writeFailure != null && !stopped) {
                stop();
            }
        }

        @Override
        public void afterFailure(TickInput input) {
            write(() -> writeFailedStep(input));
        }

        @Override
        public void afterRestore() {
            write(Recorder.this::writeRestore);
        }
    }

    /** Returns a stream to which the start has been written. */
    private interface Opener {
        OutputStream open(AtomicFiles.Contents start) throws IOException;
    }
}
