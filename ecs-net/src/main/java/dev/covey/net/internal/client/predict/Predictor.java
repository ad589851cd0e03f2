package dev.covey.net.internal.client.predict;

import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.client.apply.Applier;
import dev.covey.net.internal.client.apply.WorldWriter;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks what the client predicted against what the server confirms, and on a mismatch rewinds and runs the ticks
 * again.
 *
 * <p>The client is some ticks ahead of the server, and {@link #step} records its predicted entities after each. When
 * the revision of tick T is confirmed, {@link #check} compares the server's values with that record, bit for bit. If
 * all agree, nothing else happens.
 *
 * <p>Otherwise the client goes back to tick T. The {@link Replica} takes back all that its ticks have done since to the client's
 * own state. The replicated components of the predicted entities, the {@link PredictedResources} and the {@link PredictedValues} get the server's values.
 * Then the ticks up to the present run again, with the messages that they had and the inputs from the {@link InputLog}. The
 * server's other entities keep their newest values.
 *
 * <p>Tick T itself is not run again, as the client cannot know what the server did otherwise. So the messages of a tick that was wrong,
 * or that is never checked, are retracted if they rest on the prediction. If the server agrees with all that their senders wrote, they stand
 * unconfirmed.
 */
public final class Predictor implements Applier.Predictions {
    private final PredictionHistory history;
    private final PredictedSpawns spawns;
    private final PredictedResources resources;
    private final BiConsumer<Map<Entity, List<Object>>, Map<Entity, List<Object>>> onCorrection;

    private final App app;
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final WorldWriter writer;
    private final InputLog inputs;
    private final Map<Entity, SampleHistory> predicted = new LinkedHashMap<>();
    private final TreeMap<Long, List<Object>> messagesByTick = new TreeMap<>();

    // Those that the client has not run ahead yet. Doing so takes a re-run, and is no correction.
    private final Set<Entity> newcomers = new HashSet<>();
    // Those that the server has despawned, or given to another, since the last check.
    private final Set<Entity> departed = new HashSet<>();
    // Null until the client predicts over the present connection.
    private @Nullable PredictedValues values;
    private int player;
    private long checkedTick;
    private long checkedRevision = -1;
    // The latest tick that has run and cannot be taken back.
    private long finalTick;
    private long corrections;
    private boolean hasGuessed;
    private long rerunTicks;

    public Predictor(
            App app,
            Replica replica,
            Schema schema,
            WorldWriter writer,
            InputLog inputs,
            PredictionHistory history,
            PredictedSpawns spawns,
            BiConsumer<Map<Entity, List<Object>>, Map<Entity, List<Object>>> onCorrection) {
        this.app = app;
        this.replica = replica;
        this.schema = schema;
        this.writer = writer;
        this.inputs = inputs;
        this.onCorrection = onCorrection;
        world = app.world();
        this.history = history;
        this.spawns = spawns;
        resources = new PredictedResources(app, schema);
    }

    public boolean isIdle() {
        return predicted.isEmpty() && spawns.entities().isEmpty();
    }

    @Override
    public boolean predicts(Entity entity) {
        return predicted.containsKey(entity);
    }

    public long corrections() {
        return corrections;
    }

    public long rerunTicks() {
        return rerunTicks;
    }

    public void player(int id) {
        player = id;
    }

    public void startOver() {
        forgetTicks();
        spawns.clear();
        predicted.clear();
        newcomers.clear();
        departed.clear();
        values = null;
        resources.startOver();
        history.clear();
        checkedRevision = -1;
    }

    @Override
    public boolean holds(StateType resource, SampleHistory samples) {
        return resources.holds(resource, samples);
    }

    @Override
    public void adopt(Entity entity, SampleHistory samples) {
        if (predicted.put(entity, samples) != null || !world.isAlive(entity)) {
            return;
        }
        Sample sample = samples.newest();
        Entity local = Stream.of(sample.layout.types).anyMatch(StateType::isLink)
                ? spawns.matchPair(
                        Stream.of(sample.layout.types).map(sample::decode).toList())
                : spawns.match(
                        entity,
                        player,
                        sample.tag,
                        candidate -> replicated(history.replicatedComponents(candidate))
                                .allMatch(sample::has));
        if (local == null) {
            newcomers.add(entity);
            writer.write(entity, sample);
            return;
        }
        history.rename(local, entity);
        replica.replace(local, entity);
    }

    @Override
    public boolean forget(Entity entity) {
        newcomers.remove(entity);
        if (predicted.remove(entity) == null) {
            return false;
        }
        departed.add(entity);
        return true;
    }

    /** Returns what to ask of the server if the client predicts and has just come to need reports, and otherwise null. */
    public @Nullable PredictionRequest beginIfNeeded() {
        if (isIdle()) {
            return null;
        }
        if (values == null) {
            values = new PredictedValues(schema, app.pluginAccess(), replica, spawns);
        }
        return values.requestIfDue();
    }

    /** Runs the next tick ahead of the server, and remembers it. */
    public void step(List<Object> messages) {
        long tick = app.tickCount() + 1;
        boolean predicts = !isIdle();
        if (predicts) {
            replica.requireRewindable();
            resources.beforeTick();
        }
        if (!messages.isEmpty()) {
            messagesByTick.put(tick, messages);
        }
        spawns.beforeTick();
        replica.tickRewindably(new TickInput(messages, inputs.at(tick), false));
        if (predicts) {
            resources.afterTick(tick);
        }
        record(tick);
    }

    /** Runs the next tick for good, as the client only watches or has no server. */
    public void stepForGood(List<Object> messages) {
        forgetTicks();
        spawns.beforeTick();
        List<TickInput.PlayerInput> given = inputs.at(app.tickCount() + 1);
        app.tick(messages.isEmpty() && given.isEmpty() ? TickInput.NONE : new TickInput(messages, given, false));
        record(app.tickCount());
        finalTick = app.tickCount();
        if (values != null && !isIdle()) {
            // With no server, to quit is the client's own decision.
            replica.retractMessages(
                    finalTick, values.guessedMessages().and(type -> type.type().javaClass() != AppExit.class));
        }
        confirmAll();
    }

    /** Moves the clock without running ticks. The next check then starts from the server's state. */
    public void jump(long tick) {
        forgetTicks();
        history.clear();
        finalTick = Math.min(finalTick, tick);
        replica.moveClock(tick);
        app.forgetFuture();
        spawns.expire(Long.MAX_VALUE);
        inputs.startOver();
    }

    /** Compares the guesses with the latest revision that has all predicted entities, and corrects them. */
    public void check(RevisionReader reader) {
        RevisionProgress progress = reader.progress;
        long revision = progress.confirmedRevision();
        long tick = progress.confirmedTick();
        if (revision <= checkedRevision) {
            return;
        }
        if (isIdle()) {
            if (!departed.isEmpty() && (history.at(tick) == null || outlivesServer(history.entitiesAt(tick)))) {
                retractGuesses(app.tickCount());
            }
            resources.releaseAll();
            confirmAll();
        } else {
            hasGuessed = true;
            checkedRevision = revision;
            check(new Confirmation(revision, tick, progress.completeRevision() == revision), reader.reportAt(revision));
            history.forgetBefore(tick - 1);
            app.confirm(tick);
        }
        departed.clear();
        checkedTick = tick;
        forgetTicksUpTo(tick);
    }

    private void check(Confirmation confirmed, @Nullable PredictionReport report) {
        long tick = confirmed.tick();
        PredictedValues shared = Objects.requireNonNull(values);
        shared.expect(report);
        Map<Entity, List<Object>> guessed = history.at(tick);
        List<Entity> wrongSpawns = spawns.expire(tick);
        List<Entity> differing = predicted.keySet().stream()
                .filter(entity -> differs(entity, confirmed.revision(), guessed))
                .toList();
        boolean wrongBesideComponents = guessed != null
                && (wrongSpawns.stream().anyMatch(guessed::containsKey)
                        || resources.differ(confirmed)
                        || shared.differ(tick));
        boolean wrong = wrongBesideComponents || (guessed != null && !newcomers.containsAll(differing));
        corrections += wrong ? 1 : 0;
        boolean outlived = guessed != null && outlivesServer(guessed);
        boolean doubted = report == null ? shared.hasAsked() : hadOtherInput(report);
        boolean disproved = wrong || outlived || guessed == null || doubted;
        if (guessed != null && wrong && !(wrongBesideComponents || outlived || doubted)) {
            spareMessagesOfRightSystems(differing, confirmed, guessed);
        }
        if (wrong || outlived || !differing.isEmpty() || shared.lacksGuess(tick)) {
            rewind(confirmed, wrongSpawns, disproved);
        } else if (disproved) {
            retractGuesses(tick);
        }
        differing.forEach(newcomers::remove);
        resources.settle(confirmed);
    }

    // A shot was fired even though the shooter stood elsewhere, if the server has spent the same ammunition.
    private void spareMessagesOfRightSystems(
            List<Entity> differing, Confirmation confirmed, Map<Entity, List<Object>> guessed) {
        Set<TypeHandle<?>> wrongTypes = new HashSet<>();
        for (Entity entity : differing) {
            Sample truth = Objects.requireNonNull(predicted.get(entity)).atOrBefore(confirmed.revision());
            List<Object> guess = guessed.get(entity);
            if (truth != null && guess != null) {
                if (!replicated(guess).allMatch(truth::has)) {
                    return;
                }
                Stream.of(truth.layout.types)
                        .filter(type -> !isRight(type, truth.value(type), guess))
                        .forEach(type -> wrongTypes.add(type.handle()));
            }
        }
        replica.leaveMessagesUnconfirmed(
                confirmed.tick(), Objects.requireNonNull(values).messagesOfWritersOfOtherThan(wrongTypes));
    }

    private boolean outlivesServer(Map<Entity, List<Object>> guessed) {
        return departed.stream().anyMatch(entity -> guessed.containsKey(entity) && !predicts(entity));
    }

    // A tick that changes no state can be wrong too, and this is how to know.
    private boolean hadOtherInput(PredictionReport report) {
        return report.lastMissed() > checkedTick
                && !inputs.isSteady(
                        report.firstMissed(),
                        report.lastMissed(),
                        world.resource(FixedTime.class).deltaNanos());
    }

    private void retractGuesses(long lastTick) {
        if (values != null) {
            replica.retractMessages(lastTick, values.guessedMessages());
        }
    }

    private void record(long tick) {
        if (!isIdle()) {
            history.record(tick, predicted.keySet(), spawns.entities());
            recordValues(tick);
            if (tick - InputClock.MAX_LEAD_TICKS - 1 > checkedTick) {
                retractGuesses(tick - InputClock.MAX_LEAD_TICKS - 1);
            }
        }
        forgetTicksUpTo(tick - InputClock.MAX_LEAD_TICKS - 1);
    }

    private void recordValues(long tick) {
        if (values != null) {
            values.record(tick);
        }
    }

    // What cannot be rewound has happened, but the server will never bear it out.
    private void forgetTicks() {
        if (!isIdle() || !departed.isEmpty()) {
            retractGuesses(app.tickCount());
        }
        finalTick = app.tickCount();
        replica.forgetTicks();
        messagesByTick.clear();
        resources.releaseAll();
        confirmAll();
    }

    private void forgetTicksUpTo(long tick) {
        finalTick = Math.max(finalTick, Math.min(tick, app.tickCount()));
        replica.forgetTicksUpTo(tick);
        while (!messagesByTick.isEmpty() && messagesByTick.firstKey() <= tick) {
            messagesByTick.pollFirstEntry();
        }
    }

    // A client that never has predicted confirms each tick by itself.
    private void confirmAll() {
        if (hasGuessed) {
            app.confirm(app.tickCount());
        }
    }

    private boolean differs(Entity entity, long revision, @Nullable Map<Entity, List<Object>> guessed) {
        Sample truth = Objects.requireNonNull(predicted.get(entity)).atOrBefore(revision);
        if (truth == null || !truth.layout.exact) {
            return false;
        }
        List<Object> guess = guessed == null ? null : guessed.get(entity);
        if (guess == null || !replicated(guess).allMatch(truth::has)) {
            return true;
        }
        return !Stream.of(truth.layout.types).allMatch(type -> isRight(type, truth.value(type), guess));
    }

    private boolean isRight(StateType type, Object truth, List<Object> guess) {
        ValueType values = type.type().valueType();
        return guess.stream()
                .filter(value -> typeOf(value) == type.handle())
                .findFirst()
                .map(value ->
                        values.compare(value, truth) == 0 || values.compare(spawns.withServerIds(value), truth) == 0)
                .orElseGet(() -> type.isRelationship() && !world.isAlive(type.targetOf(truth)));
    }

    private void rewind(Confirmation confirmed, List<Entity> wrongSpawns, boolean disproved) {
        long tick = confirmed.tick();
        long present = app.tickCount();
        Map<Entity, List<Object>> shown = history.at(present);
        if (tick > present || tick < finalTick || present - tick > InputClock.MAX_LEAD_TICKS) {
            jump(tick);
            present = tick;
            correct(confirmed);
        } else {
            replica.requireRewindable();
            spawns.whileRewinding(() ->
                    replica.rewind(tick, () -> history.entitiesAt(tick).forEach(this::putBack), () -> {
                        if (disproved) {
                            retractGuesses(tick);
                        }
                        wrongSpawns.forEach(world::despawn);
                        correct(confirmed);
                    }));
        }
        history.record(tick, predicted.keySet(), List.of());
        recordValues(tick);
        while (app.tickCount() < present) {
            step(messagesByTick.getOrDefault(app.tickCount() + 1, List.of()).stream()
                    .map(spawns::withServerIds)
                    .toList());
            rerunTicks++;
        }
        if (shown != null) {
            onCorrection.accept(shown, history.entitiesAt(present));
        }
    }

    // The guess goes back first, so that the simulation's change filters see only what the server has otherwise.
    private void putBack(Entity entity, List<Object> guess) {
        if (!predicts(entity)) {
            return;
        }
        writer.ensureAlive(entity);
        List<Object> present = history.replicatedComponents(entity);
        Set<StateType> kept = replicated(guess).collect(Collectors.toSet());
        replicated(present)
                .filter(type -> !kept.contains(type) && !type.isRelationship())
                .forEach(type -> world.remove(entity, type.handle()));
        Object[] changed = guess.stream()
                .filter(value ->
                        !present.contains(value) && !typeOf(value).type().is(Trait.RELATIONSHIP))
                .map(spawns::withServerIds)
                .toArray();
        if (changed.length > 0 && world.isAlive(entity)) {
            world.insert(entity, changed);
        }
    }

    private void correct(Confirmation confirmed) {
        spawns.expire(Long.MAX_VALUE);
        predicted.keySet().forEach(writer::ensureAlive);
        predicted.forEach((entity, samples) -> {
            Sample truth = samples.atOrBefore(confirmed.revision());
            if (world.isAlive(entity)) {
                writer.write(entity, truth != null && truth.layout.exact ? truth : samples.newest());
            }
        });
        writer.finish();
        resources.rewind(confirmed);
        Objects.requireNonNull(values).correct();
    }

    private Stream<StateType> replicated(List<Object> values) {
        return values.stream().map(value -> schema.state(typeOf(value))).filter(Objects::nonNull);
    }

    private static TypeHandle<?> typeOf(Object value) {
        return World.handleOfValue(value);
    }
}
