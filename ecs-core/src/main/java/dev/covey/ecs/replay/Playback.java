package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.load.Migrator;
import dev.covey.ecs.internal.replay.EntryKind;
import dev.covey.ecs.internal.replay.EntryReader.Keyframe;
import dev.covey.ecs.internal.replay.EntryReader.Position;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import dev.covey.ecs.internal.replay.InputDecoder;
import dev.covey.ecs.internal.replay.ReplayFile;
import dev.covey.ecs.internal.replay.ScheduleFingerprint;
import dev.covey.ecs.internal.replay.SeekIndex;
import dev.covey.ecs.internal.snapshot.TimelineMark;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.platform.Hex;
import dev.covey.ecs.save.Difference;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Replay} that is being played on an app. Between steps, call {@link App#present} to draw.
 *
 * <p>Until it is closed, the replay decides the state. Input that is given to the app is dropped, and a write to simulated
 * state is refused. If the app is ticked, restored or loaded, the next step first returns to its place in the replay.
 */
public final class Playback implements AutoCloseable {
    private final Replay replay;
    private final ReplayFile file;
    private final App app;
    private final AppAccess access;
    private final AccessGuard guard;
    private final InputDecoder decoder;
    private final Subscription subscription;
    private final Subscription control;

    // The app is at the position if the mark is current and no step was broken off. The keyframe leads there again.
    private final TimelineMark mark;
    private Position position;
    private Keyframe keyframe;
    private boolean brokenOff;
    private boolean afterRestore;
    private ReplayFile.@Nullable Steps steps;

    private int digestsChecked;
    private long lastMatch;
    private @Nullable Mismatch mismatch;
    private @Nullable RuntimeException lastFailure;
    private boolean closed;

    Playback(Replay replay, App app) {
        this.replay = replay;
        this.app = app;
        file = replay.file;
        access = AppAccess.of(app.pluginAccess());
        guard = access.state().storage().guard();
        access.prepareRestore();
        decoder = file.reading(() -> {
            ScheduleFingerprint.requireSame(replay.fingerprint, access);
            InputDecoder inputs = new InputDecoder(replay.types, access.state());
            ScheduleFingerprint.requireSameContent(replay.fingerprint, access, file, replay.index, inputs);
            return inputs;
        });
        keyframe = replay.index.start();
        position = keyframe.position();
        WorldImage start = imageOf(keyframe);
        access.requireRepeatable();
        access.load(start, null);
        mark = new TimelineMark(access.state().timeline());
        subscription = app.follow(input -> {});
        guard.watch(1, true);
        control = app.diagnostics()
                .declareControl(ExternalControl.recorded("A replay is playing, and it decides the state."));
        lastMatch = app.tickCount();
    }

    /**
     * Runs the next tick or restore, and returns false if there is none. It compares any digest that was recorded there. A
     * tick that threw and the restore with which the game went on count as one step.
     *
     * @throws SystemFailedException if a system throws, as it does at the end of the replay of a crash
     */
    public boolean step() {
        requireOpen();
        if (isAtEnd()) {
            return false;
        }
        goTo(new SeekIndex.Target(keyframe, position));
        if (playNext() == EntryKind.FAILURE && !isAtEnd()) {
            playNext();
        }
        return true;
    }

    /** Moves to the end of a tick, forwards or back, from the nearest keyframe. Of a tick that ran twice, it takes the later. */
    public void seek(long tick) {
        requireOpen();
        goTo(file.reading(() -> replay.index.find(tick, file))
                .orElseThrow(() -> new IllegalArgumentException(
                        "tick=" + tick + " is outside " + replay.firstTick() + ".." + replay.lastTick()
                                + (replay.restoreCount() == 0 ? "" : " or was skipped by a restore"))));
    }

    /**
     * Plays to the end or to the first digest that differs, and explains that one. The fields are compared at the next
     * keyframe, because only there does a replay hold them. The app is left there, in its own state.
     *
     * @throws SystemFailedException as {@link #step} does
     * @throws FormatException if all matches, but the replay {@linkplain Replay#isDamaged is damaged} before its end
     */
    public Optional<Desync> verify() {
        requireOpen();
        while (mismatch == null && !isAtEnd()) {
            step();
        }
        if (mismatch == null && replay.isDamaged()) {
            file.reading(() -> {
                throw new FormatException("it is damaged after tick " + replay.lastTick() + ", up to which it matches: "
                        + "unreadBytes=" + replay.unreadBytes());
            });
        }
        return Optional.ofNullable(mismatch).map(this::explain);
    }

    /** Returns whether every digest so far has matched. */
    public boolean isInSync() {
        return mismatch == null;
    }

    /** Returns how many digests have been compared. */
    public int digestsChecked() {
        return digestsChecked;
    }

    /** Returns what was last thrown by a tick that threw in the recording too, even if the game then restored and went on. */
    public Optional<RuntimeException> lastFailure() {
        return Optional.ofNullable(lastFailure);
    }

    /** Closes the file, and lets the app go on by itself from where it is. */
    @Override
    public void close() {
        if (!closed) {
            subscription.close();
            closed = true;
            guard.watch(-1, true);
            control.close();
            closeSteps();
        }
    }

    private boolean isAtEnd() {
        return !position.isBefore(replay.index.end());
    }

    private void goTo(SeekIndex.Target target) {
        boolean inPlace = !brokenOff && mark.isCurrent() && guard.isWhole();
        if (!inPlace
                || target.position().isBefore(position)
                || position.isBefore(target.keyframe().position())) {
            jumpTo(target.keyframe());
        }
        while (position.isBefore(target.position())) {
            playNext();
        }
    }

    private void jumpTo(Keyframe target) {
        closeSteps();
        load(target);
        keyframe = target;
        arriveAt(target.position());
    }

    private EntryKind playNext() {
        brokenOff = true;
        RecordedStep step = file.reading(this::readStep);
        if (step.kind() == EntryKind.RESTORE) {
            load(Objects.requireNonNull(step.keyframe()));
        } else {
            tick(step);
        }
        keyframe = Objects.requireNonNullElse(step.keyframe(), keyframe);
        afterRestore = step.kind() == EntryKind.RESTORE;
        arriveAt(step.after());
        step.digest().ifPresent(this::compare);
        return step.kind();
    }

    private void tick(RecordedStep step) {
        TickInput input = file.reading(() -> decoder.decode(step));
        access.dropPendingInput();
        try {
            app.tick(input);
        } catch (RuntimeException failure) {
            if (step.kind() != EntryKind.FAILURE || guard.isWhole()) {
                throw failure;
            }
            lastFailure = failure;
            arriveAt(step.after());
            if (isAtEnd()) {
                throw failure;
            }
        }
    }

    private void arriveAt(Position reached) {
        position = reached;
        brokenOff = false;
        mark.moveToPresent();
        if (isAtEnd()) {
            closeSteps();
        }
    }

    private RecordedStep readStep() throws IOException {
        if (steps == null) {
            steps = file.steps(position, replay.index.end());
        }
        return steps.next();
    }

    private void closeSteps() {
        ReplayFile.Steps open = steps;
        steps = null;
        if (open != null) {
            file.reading(() -> {
                open.close();
                return open;
            });
        }
    }

    private void load(Keyframe state) {
        access.prepareRestore();
        access.load(imageOf(state), null);
    }

    private WorldImage imageOf(Keyframe state) {
        return file.reading(() -> Migrator.readKeyframe(file.state(state), access.state(), file.limits));
    }

    private void compare(long expected) {
        digestsChecked++;
        long actual = app.digest();
        if (mismatch == null && actual == expected) {
            lastMatch = app.tickCount();
        } else if (mismatch == null) {
            mismatch = new Mismatch(
                    app.tickCount(), new Difference(Entity.NONE, "digest", "", Hex.of(expected), Hex.of(actual)));
        }
    }

    private Desync explain(Mismatch found) {
        String setting = "in the replay, "
                + (replay.formatVersion() < FileKind.VERSION ? "which was recorded with an earlier Covey and " : "")
                + "whose digests matched up to tick " + lastMatch;
        Keyframe next = file.reading(this::nextKeyframe).orElse(null);
        if (next == null) {
            return new Desync(found.tick(), setting, List.of(), found.digests());
        }
        goTo(new SeekIndex.Target(keyframe, next.position()));
        Snapshot played = app.snapshot();
        load(next);
        Snapshot recorded = app.snapshot();
        app.restore(played);
        mark.moveToPresent();
        return DesyncFinder.compare(recorded, played)
                .map(difference -> new Desync(
                        found.tick(),
                        setting + "; values are those of tick " + played.tick(),
                        DesyncFinder.writersOf(difference, access),
                        difference))
                .orElseGet(() -> new Desync(found.tick(), setting, List.of(), found.digests()));
    }

    /** Returns the keyframe here or ahead that ticks lead to. The state after a restore says nothing of the ticks before it. */
    private Optional<Keyframe> nextKeyframe() throws IOException {
        if (keyframe.position().equals(position)) {
            return afterRestore ? Optional.empty() : Optional.of(keyframe);
        }
        try (ReplayFile.Steps ahead = file.steps(position, replay.index.end())) {
            while (ahead.hasNext()) {
                RecordedStep step = ahead.next();
                if (step.kind() != EntryKind.STEP) {
                    return Optional.empty();
                } else if (step.keyframe() != null) {
                    return Optional.of(step.keyframe());
                }
            }
        }
        return Optional.empty();
    }

    private void requireOpen() {
        if (closed) {
            throw new WorldAccessException("This playback is closed. Start another with Replay.play.");
        }
    }

    private record Mismatch(long tick, Difference digests) {}
}
