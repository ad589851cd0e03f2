package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what the client predicted against what the server confirms, and on a mismatch rewinds and runs the ticks again. */
final class Predictor {
    final PredictionHistory history;
    final Spawns spawns;
    final Smoothing smoothing;

    private final App app;
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final WorldWriter writer;
    private final InputLog inputs;
    private final Map<Entity, Trail> predicted = new LinkedHashMap<>();

    // Those that the client has not run ahead yet. Doing so takes a re-run, and is no correction.
    private final Set<Entity> newcomers = new HashSet<>();
    private int player;
    private long checkedFrame = -1;
    private long corrections;
    private long rerunTicks;

    Predictor(
            App app,
            Replica replica,
            Schema schema,
            Vocabulary vocabulary,
            WorldWriter writer,
            InputLog inputs,
            Smoothing smoothing) {
        this.app = app;
        this.replica = replica;
        this.schema = schema;
        this.writer = writer;
        this.inputs = inputs;
        this.smoothing = smoothing;
        world = app.world();
        history = new PredictionHistory(world);
        spawns = new Spawns(app, replica, vocabulary);
    }

    boolean isIdle() {
        return predicted.isEmpty() && spawns.entities().isEmpty();
    }

    boolean predicts(Entity entity) {
        return predicted.containsKey(entity);
    }

    long corrections() {
        return corrections;
    }

    long rerunTicks() {
        return rerunTicks;
    }

    void player(int id) {
        player = id;
    }

    void startOver() {
        spawns.clear();
        predicted.clear();
        newcomers.clear();
        history.clear();
        checkedFrame = -1;
    }

    /** Starts predicting one of the server's entities, in place of the local one that stood for it. */
    void adopt(Entity entity, Trail trail) {
        if (predicted.put(entity, trail) != null || !world.isAlive(entity)) {
            return;
        }
        Sample sample = trail.newest();
        Entity local = spawns.match(
                entity,
                player,
                sample.tag,
                candidate -> replicated(history.simulatedComponents(candidate)).allMatch(sample::has));
        if (local == null) {
            newcomers.add(entity);
            writer.write(entity, sample);
            return;
        }
        history.rename(local, entity);
        if (world.isAlive(local)) {
            replica.replace(local, entity);
        } else {
            world.despawn(entity);
        }
    }

    /** Stops predicting an entity, and returns whether it was predicted. */
    boolean forget(Entity entity) {
        newcomers.remove(entity);
        return predicted.remove(entity) != null;
    }

    /** Runs the next tick, and remembers its outcome. */
    void step(List<Object> messages) {
        spawns.beforeTick();
        app.tick(new TickInput(messages, inputs.at(app.tickCount() + 1), false));
        if (!isIdle()) {
            history.record(app.tickCount(), predicted.keySet(), spawns.entities());
        }
    }

    /** Moves the clock without running ticks. The next check then starts from the server's state. */
    void jump(long tick) {
        replica.moveClock(tick);
        app.forgetFuture();
        spawns.expire(Long.MAX_VALUE);
        history.clear();
        inputs.startOver();
    }

    void check(long frame, long tick) {
        if (frame <= checkedFrame || isIdle()) {
            return;
        }
        checkedFrame = frame;
        Map<Entity, List<Object>> guessed = history.at(tick);
        List<Entity> wrongSpawns = spawns.expire(tick);
        List<Entity> differing = predicted.keySet().stream()
                .filter(entity -> differs(entity, frame, guessed))
                .toList();
        if (guessed != null
                && (wrongSpawns.stream().anyMatch(guessed::containsKey) || !newcomers.containsAll(differing))) {
            corrections++;
        }
        if (!differing.isEmpty()) {
            rewind(frame, tick, guessed == null ? Map.of() : guessed);
        }
        differing.forEach(newcomers::remove);
        history.forgetBefore(tick - 1);
        app.confirm(tick);
    }

    private boolean differs(Entity entity, long frame, @Nullable Map<Entity, List<Object>> guessed) {
        Sample truth = Objects.requireNonNull(predicted.get(entity)).atOrBefore(frame);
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
                .filter(type.javaClass()::isInstance)
                .findFirst()
                .map(value ->
                        values.compare(value, truth) == 0 || values.compare(spawns.withServerIds(value), truth) == 0)
                .orElseGet(() -> type.isRelationship() && !world.isAlive(Relationships.targetOf(type, truth)));
    }

    private void rewind(long frame, long tick, Map<Entity, List<Object>> guessed) {
        long present = app.tickCount();
        Map<Entity, List<Object>> shown = history.at(present);
        spawns.park();
        predicted.keySet().forEach(writer::ensureAlive);
        predicted.forEach((entity, trail) -> restore(entity, trail, frame, guessed.get(entity)));
        writer.finish();
        if (tick > present || present - tick > InputClock.MAX_LEAD_TICKS) {
            jump(tick);
            present = tick;
        }
        replica.moveClock(tick);
        history.record(tick, predicted.keySet(), List.of());
        while (app.tickCount() < present) {
            step(List.of());
            rerunTicks++;
        }
        spawns.unpark();
        if (shown != null) {
            smoothing.noteCorrection(shown, Objects.requireNonNull(history.at(present)));
        }
    }

    // The server has only the replicated components. The others go back to what they were here.
    private void restore(Entity entity, Trail trail, long frame, @Nullable List<Object> guess) {
        if (guess != null && world.isAlive(entity)) {
            List<Object> present = history.simulatedComponents(entity);
            Set<Class<?>> kept = guess.stream().map(Object::getClass).collect(Collectors.toSet());
            present.stream()
                    .map(Object::getClass)
                    .filter(type -> schema.state(type) == null && !kept.contains(type))
                    .forEach(type -> world.remove(entity, type));
            guess.stream()
                    .filter(value -> schema.state(value.getClass()) == null && !present.contains(value))
                    .map(spawns::withServerIds)
                    .filter(value -> !World.typeOf(value.getClass()).is(Trait.RELATIONSHIP) && world.isAlive(entity))
                    .forEach(value -> world.insert(entity, value));
        }
        Sample truth = trail.atOrBefore(frame);
        if (world.isAlive(entity)) {
            writer.write(entity, truth != null && truth.layout.exact ? truth : trail.newest());
        }
    }

    private Stream<StateType> replicated(List<Object> values) {
        return values.stream().map(value -> schema.state(value.getClass())).filter(Objects::nonNull);
    }
}
