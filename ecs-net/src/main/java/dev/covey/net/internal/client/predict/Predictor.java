package dev.covey.net.internal.client.predict;

import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.client.apply.Applier;
import dev.covey.net.internal.client.apply.WorldWriter;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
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
 * own state. The {@link PredictedEntities}, the {@link PredictedResources} and the {@link PredictedValues} get the server's values.
 * Then the ticks up to the present run again, with the messages that they had and the inputs from the {@link InputLog}. The
 * server's other entities keep their newest values.
 *
 * <p>Tick T itself is not run again, as the client cannot know what the server did otherwise. So the messages of a tick that was wrong,
 * or that is never checked, are retracted if they rest on the prediction. If the server agrees with all that their senders wrote, they stand
 * unconfirmed.
 */
public final class Predictor implements Applier.Predictions {
    private final PredictionHistory history;
    private final PredictedEntities entities;
    private final PredictedSpawns spawns;
    private final PredictedResources resources;
    private final BiConsumer<Map<Entity, List<Object>>, Map<Entity, List<Object>>> onCorrection;

    private final App app;
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final InputLog inputs;
    private final TreeMap<Long, List<Object>> messagesByTick = new TreeMap<>();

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
        this.inputs = inputs;
        this.onCorrection = onCorrection;
        world = app.world();
        this.history = history;
        this.spawns = spawns;
        entities = new PredictedEntities(world, replica, schema, writer, history, spawns);
        resources = new PredictedResources(app, schema);
    }

    public boolean isIdle() {
        return entities.all().isEmpty() && spawns.entities().isEmpty();
    }

    @Override
    public boolean predicts(Entity entity) {
        return entities.all().contains(entity);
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
        entities.startOver();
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
        entities.adopt(entity, samples, player);
    }

    @Override
    public boolean forget(Entity entity) {
        return entities.forget(entity);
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
            if (entities.anyDeparted()
                    && (history.at(tick) == null || entities.outliveServer(history.entitiesAt(tick)))) {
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
        entities.forgetDeparted();
        checkedTick = tick;
        forgetTicksUpTo(tick);
    }

    private void check(Confirmation confirmed, @Nullable PredictionReport report) {
        long tick = confirmed.tick();
        PredictedValues shared = Objects.requireNonNull(values);
        shared.expect(report);
        Map<Entity, List<Object>> guessed = history.at(tick);
        List<Entity> wrongSpawns = spawns.expire(tick);
        List<Entity> differing = entities.differing(confirmed.revision(), guessed);
        boolean wrongBesideComponents = guessed != null
                && (wrongSpawns.stream().anyMatch(guessed::containsKey)
                        || resources.differ(confirmed)
                        || shared.differ(tick));
        boolean wrong = wrongBesideComponents || (guessed != null && !entities.areNewcomers(differing));
        corrections += wrong ? 1 : 0;
        boolean outlived = guessed != null && entities.outliveServer(guessed);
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
        entities.noteRunAhead(differing);
        resources.settle(confirmed);
    }

    // A shot was fired even though the shooter stood elsewhere, if the server has spent the same ammunition.
    private void spareMessagesOfRightSystems(
            List<Entity> differing, Confirmation confirmed, Map<Entity, List<Object>> guessed) {
        Set<TypeHandle<?>> wrongTypes = entities.wrongTypes(differing, confirmed.revision(), guessed);
        if (wrongTypes != null) {
            replica.leaveMessagesUnconfirmed(
                    confirmed.tick(), Objects.requireNonNull(values).messagesOfWritersOfOtherThan(wrongTypes));
        }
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
            history.record(tick, entities.all(), spawns.entities());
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
        if (!isIdle() || entities.anyDeparted()) {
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
                    replica.rewind(tick, () -> history.entitiesAt(tick).forEach(entities::putBack), () -> {
                        if (disproved) {
                            retractGuesses(tick);
                        }
                        wrongSpawns.forEach(world::despawn);
                        correct(confirmed);
                    }));
        }
        history.record(tick, entities.all(), List.of());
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

    private void correct(Confirmation confirmed) {
        spawns.expire(Long.MAX_VALUE);
        entities.correct(confirmed.revision());
        resources.rewind(confirmed);
        Objects.requireNonNull(values).correct();
    }
}
