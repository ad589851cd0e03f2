package dev.covey.net.internal.client.predict;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.client.apply.WorldWriter;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.client.decode.SampleHistory;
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

/**
 * The server's entities that this client predicts, each with the samples that the server has sent of it. It compares a tick's guess with
 * those, and writes either of the two to the world. When to do so is the {@link Predictor}'s decision.
 */
final class PredictedEntities {
    private final World world;
    private final Replica replica;
    private final Schema schema;
    private final WorldWriter writer;
    private final PredictionHistory history;
    private final PredictedSpawns spawns;
    private final Map<Entity, SampleHistory> predicted = new LinkedHashMap<>();
    // Those that the client has not run ahead yet. Doing so takes a re-run, and is no correction.
    private final Set<Entity> newcomers = new HashSet<>();
    // Those that the server has despawned, or given to another, since the last check.
    private final Set<Entity> departed = new HashSet<>();

    PredictedEntities(
            World world,
            Replica replica,
            Schema schema,
            WorldWriter writer,
            PredictionHistory history,
            PredictedSpawns spawns) {
        this.world = world;
        this.replica = replica;
        this.schema = schema;
        this.writer = writer;
        this.history = history;
        this.spawns = spawns;
    }

    Set<Entity> all() {
        return predicted.keySet();
    }

    void startOver() {
        predicted.clear();
        newcomers.clear();
        departed.clear();
    }

    /** Begins to predict an entity. If it is one that this player's client spawned ahead of the server, it takes that one's place. */
    void adopt(Entity entity, SampleHistory samples, int player) {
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

    /** Ends the prediction of an entity, and returns whether there was one. */
    boolean forget(Entity entity) {
        newcomers.remove(entity);
        if (predicted.remove(entity) == null) {
            return false;
        }
        departed.add(entity);
        return true;
    }

    boolean areNewcomers(List<Entity> entities) {
        return newcomers.containsAll(entities);
    }

    void noteRunAhead(List<Entity> entities) {
        entities.forEach(newcomers::remove);
    }

    boolean anyDeparted() {
        return !departed.isEmpty();
    }

    void forgetDeparted() {
        departed.clear();
    }

    /** Returns whether a guess has an entity that the server has since taken away. */
    boolean outliveServer(Map<Entity, List<Object>> guessed) {
        return departed.stream().anyMatch(entity -> guessed.containsKey(entity) && !predicted.containsKey(entity));
    }

    /** Returns those whose guess is missing, or is not bit for bit what the server had at a revision. */
    List<Entity> differing(long revision, @Nullable Map<Entity, List<Object>> guessed) {
        return all().stream()
                .filter(entity -> differs(truthOf(entity, revision), guessed == null ? null : guessed.get(entity)))
                .toList();
    }

    /** Returns the types that were guessed wrong, or null if a guess has a type that the server's entity lacks. */
    @Nullable
    Set<TypeHandle<?>> wrongTypes(List<Entity> differing, long revision, Map<Entity, List<Object>> guessed) {
        Set<TypeHandle<?>> wrong = new HashSet<>();
        for (Entity entity : differing) {
            Sample truth = truthOf(entity, revision);
            List<Object> guess = guessed.get(entity);
            if (truth != null && guess != null) {
                if (!replicated(guess).allMatch(truth::has)) {
                    return null;
                }
                Stream.of(truth.layout.types)
                        .filter(type -> !isRight(type, truth.value(type), guess))
                        .forEach(type -> wrong.add(type.handle()));
            }
        }
        return wrong;
    }

    /** Gives an entity an earlier guess again. Before {@link #correct}, that lets change filters see only what the server has otherwise. */
    void putBack(Entity entity, List<Object> guess) {
        if (!predicted.containsKey(entity)) {
            return;
        }
        writer.ensureAlive(entity);
        List<Object> present = history.replicatedComponents(entity);
        Set<StateType> kept = replicated(guess).collect(Collectors.toSet());
        replicated(present)
                .filter(type -> !kept.contains(type) && !type.isRelationship())
                .forEach(type -> world.remove(entity, type.handle()));
        Object[] changed = guess.stream()
                .filter(value -> !present.contains(value)
                        && !World.handleOfValue(value).type().is(Trait.RELATIONSHIP))
                .map(spawns::withServerIds)
                .toArray();
        if (changed.length > 0 && world.isAlive(entity)) {
            world.insert(entity, changed);
        }
    }

    /** Gives each entity the server's values of a revision, or the newest if the server sent no exact ones then. */
    void correct(long revision) {
        all().forEach(writer::ensureAlive);
        predicted.forEach((entity, samples) -> {
            Sample truth = samples.atOrBefore(revision);
            if (world.isAlive(entity)) {
                writer.write(entity, truth != null && truth.layout.exact ? truth : samples.newest());
            }
        });
        writer.finish();
    }

    private @Nullable Sample truthOf(Entity entity, long revision) {
        return Objects.requireNonNull(predicted.get(entity)).atOrBefore(revision);
    }

    private boolean differs(@Nullable Sample truth, @Nullable List<Object> guess) {
        if (truth == null || !truth.layout.exact) {
            return false;
        }
        if (guess == null || !replicated(guess).allMatch(truth::has)) {
            return true;
        }
        return !Stream.of(truth.layout.types).allMatch(type -> isRight(type, truth.value(type), guess));
    }

    private boolean isRight(StateType type, Object truth, List<Object> guess) {
        ValueType values = type.type().valueType();
        return guess.stream()
                .filter(value -> World.handleOfValue(value) == type.handle())
                .findFirst()
                .map(value ->
                        values.compare(value, truth) == 0 || values.compare(spawns.withServerIds(value), truth) == 0)
                .orElseGet(() -> type.isRelationship() && !world.isAlive(type.targetOf(truth)));
    }

    private Stream<StateType> replicated(List<Object> values) {
        return values.stream().map(World::handleOfValue).map(schema::state).filter(Objects::nonNull);
    }
}
