package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Dictation;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.access.AppInternals;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.MigrationRules;
import dev.covey.ecs.internal.format.Migrator;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.save.Difference;
import dev.covey.ecs.spi.TypeBinding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Replay} that is being played on an app. Between steps, call {@link App#present} to draw. Input that is given
 * to the app meanwhile is dropped.
 */
public final class Playback implements AutoCloseable {
    private final Replay replay;
    private final App app;
    private final AppInternals internals;
    private final List<TypeBinding<Object>> types = new ArrayList<>();
    private final Subscription subscription;
    private final Subscription dictation;
    private int nextStep;
    private int digestsChecked;
    private long lastMatch;
    private @Nullable Mismatch mismatch;

    Playback(Replay replay, App app) {
        this.replay = replay;
        this.app = app;
        internals = Internals.ofApp(app);
        internals.prepareRestore();
        WorldImage start = FileKind.REPLAY.reading(replay.file, () -> {
            Fingerprint.requireSame(replay.fingerprint, internals);
            readTypes();
            return image(replay.keyframes.firstEntry().getValue());
        });
        internals.requireRepeatable();
        internals.restore(start);
        subscription = app.follow(input -> {});
        dictation = app.diagnostics().dictate(Dictation.recorded("A replay is playing, and it decides the state."));
        lastMatch = app.tickCount();
    }

    /** Runs the next tick or restore, and returns false if there is none. It compares any digest that was recorded there. */
    public boolean step() {
        if (nextStep == replay.steps.size()) {
            return false;
        }
        if (replay.isRestore(nextStep)) {
            jumpTo(nextStep + 1);
            compare(Objects.requireNonNull(replay.keyframes.get(nextStep)).digest());
            return true;
        }
        Recorded recorded = FileKind.REPLAY.reading(replay.file, () -> parse(replay.steps.get(nextStep)));
        internals.dropPendingInput();
        app.tick(recorded.input());
        Replay.Keyframe keyframe = replay.keyframes.get(++nextStep);
        (keyframe != null ? OptionalLong.of(keyframe.digest()) : recorded.digest()).ifPresent(this::compare);
        return true;
    }

    /** Moves to the end of a tick, forwards or back, from the nearest keyframe. Of a tick that ran twice, it takes the later. */
    public void seek(long tick) {
        int target = replay.stepsUpTo(tick);
        int nearest = Objects.requireNonNull(replay.keyframes.floorKey(target));
        if (target < nextStep || nearest > nextStep) {
            jumpTo(nearest);
        }
        stepWhile(() -> nextStep < target);
    }

    /**
     * Plays to the end or to the first digest that differs, and explains that one. The fields are compared at the next
     * keyframe, because only there does a replay hold them. The app is left there, in its own state.
     */
    public Optional<Desync> verify() {
        stepWhile(this::isInSync);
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

    /** Lets the app go on by itself from where it is. */
    @Override
    public void close() {
        dictation.close();
        subscription.close();
    }

    private void stepWhile(BooleanSupplier wanted) {
        while (nextStep < replay.steps.size() && wanted.getAsBoolean()) {
            step();
        }
    }

    private void compare(long expected) {
        digestsChecked++;
        long actual = app.digest();
        if (mismatch == null && actual == expected) {
            lastMatch = app.tickCount();
        } else if (mismatch == null) {
            mismatch = new Mismatch(
                    app.tickCount(),
                    new Difference(
                            Entity.NONE,
                            "digest",
                            "",
                            HexFormat.of().toHexDigits(expected),
                            HexFormat.of().toHexDigits(actual)));
        }
    }

    private Desync explain(Mismatch found) {
        String setting = "in the replay, whose digests matched up to tick " + lastMatch;
        Integer keyframeStep = replay.keyframes.ceilingKey(nextStep);
        // The state after a restore says nothing of the steps before it.
        if (keyframeStep == null || replay.isRestore(keyframeStep - 1)) {
            return new Desync(found.tick(), setting, List.of(), found.digests());
        }
        stepWhile(() -> nextStep < keyframeStep);
        Snapshot played = app.snapshot();
        jumpTo(keyframeStep);
        Snapshot recorded = app.snapshot();
        app.restore(played);
        return DesyncFinder.compare(recorded, played)
                .map(difference -> new Desync(
                        found.tick(),
                        setting + "; values are those of tick " + played.tick(),
                        DesyncFinder.writersOf(difference, internals),
                        difference))
                .orElseGet(() -> new Desync(found.tick(), setting, List.of(), found.digests()));
    }

    private void jumpTo(int step) {
        internals.prepareRestore();
        internals.restore(
                FileKind.REPLAY.reading(replay.file, () -> image(Objects.requireNonNull(replay.keyframes.get(step)))));
        nextStep = step;
    }

    private WorldImage image(Replay.Keyframe keyframe) throws IOException {
        return Migrator.read(replay.open(keyframe), internals.state(), replay.limits, MigrationRules.NONE);
    }

    private void readTypes() {
        TypeEntries entries = new TypeEntries(Catalog.of(internals.state()), Entity.TYPE);
        for (byte[] frame : replay.types) {
            ByteReader in = new ByteReader(frame);
            Entry.read(in);
            TypeBinding<Object> type = entries.read(Section.read(in), in);
            if (TypeEntries.isForeign(type.type())) {
                throw new FormatException("it was recorded with " + type.type()
                        + type.type().columns().stream()
                                .map(field -> field.type() + " " + field.name())
                                .collect(Collectors.joining(", ", "(", ")"))
                        + ", which this game lacks or declares differently. Play it with the version that recorded it");
            }
            types.add(type);
        }
    }

    private Recorded parse(byte[] frame) {
        ByteReader in = new ByteReader(frame);
        Entry.read(in);
        boolean paused = in.readBoolean();
        OptionalLong digest = in.readBoolean() ? OptionalLong.of(in.readLong()) : OptionalLong.empty();
        List<Object> messages = new ArrayList<>();
        for (int left = in.readCount("messages"); left > 0; left--) {
            messages.add(readValue(in));
        }
        List<TickInput.PlayerInput> inputs = new ArrayList<>();
        for (int left = in.readCount("inputs"); left > 0; left--) {
            inputs.add(new TickInput.PlayerInput(in.readBelow(Inputs.MAX_PLAYERS, "a player"), readValue(in)));
        }
        in.requireEnd();
        return new Recorded(new TickInput(messages, inputs, paused), digest);
    }

    private Object readValue(ByteReader in) {
        return types.get(in.readBelow(types.size(), "a type's number"))
                .type()
                .valueType()
                .read(in);
    }

    private record Recorded(TickInput input, OptionalLong digest) {}

    private record Mismatch(long tick, Difference digests) {}
}
