package dev.covey.net.internal.client.predict;

import dev.covey.ecs.AppExit;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Replica;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.protocol.SystemGraph;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.wire.BitReader;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The locals and unreplicated resources of a predicting client, for one connection. Those that the server reports are recorded after
 * each tick, and compared and corrected as the predicted components are.
 */
final class PredictedValues {
    private final Schema schema;
    private final PluginAccess access;
    private final Replica replica;
    private final PredictedSpawns spawns;
    private final TreeMap<Long, Map<Value, Object>> guesses = new TreeMap<>();
    private SystemGraph graph;
    // The unreplicated state and the messages that may decide a prediction.
    private Set<TypeHandle<?>> deciding = Set.of();
    private boolean changesOwnState;
    private List<Value> claimed = List.of();
    private boolean hasAsked;
    private Map<Value, Object> truth = Map.of();
    private Set<Value> corrected = Set.of();
    private @Nullable PredictionReport report;
    private @Nullable Predicate<TypeHandle<?>> guessedMessages;

    PredictedValues(Schema schema, PluginAccess access, Replica replica, PredictedSpawns spawns) {
        this.schema = schema;
        this.access = access;
        this.replica = replica;
        this.spawns = spawns;
        graph = new SystemGraph(schema, access);
        examineSystems();
    }

    /** Returns the request for reports once the client has a use for them, and otherwise null. */
    @Nullable
    PredictionRequest requestIfDue() {
        followSystems();
        if (hasAsked || !(changesOwnState || replica.hasReaders(this::restsOnInput))) {
            return null;
        }
        hasAsked = true;
        claimed = graph.values().stream()
                .filter(value -> deciding.contains(value.type()))
                .limit(PredictionRequest.MAX_ENTRIES)
                .toList();
        return new PredictionRequest(
                graph.systems().stream()
                        .filter(system -> changesOwnState
                                && !(Collections.disjoint(system.used(), deciding)
                                        && Collections.disjoint(system.written(), deciding)))
                        .map(system -> PredictionRequest.hash(system.name()))
                        .limit(PredictionRequest.MAX_ENTRIES)
                        .toList(),
                claimed.stream()
                        .map(value -> new PredictionRequest.Claim(
                                PredictionRequest.hash(value.type().type().name()), graph.proofOf(value)))
                        .toList());
    }

    boolean hasAsked() {
        return hasAsked;
    }

    /** Returns the test for the types of messages that rest on what is predicted. */
    Predicate<TypeHandle<?>> guessedMessages() {
        followSystems();
        if (guessedMessages == null) {
            guessedMessages = graph.guessedMessages(
                    corrected.stream().<TypeHandle<?>>map(Value::type).collect(Collectors.toSet()));
        }
        return guessedMessages;
    }

    /** Returns the test for the guessed messages whose every sender writes replicated data, and none of some types. */
    Predicate<TypeHandle<?>> messagesOfWritersOfOtherThan(Set<TypeHandle<?>> types) {
        return guessedMessages().and(message -> {
            List<SystemFootprint> senders = graph.writersOf(message);
            return !senders.isEmpty()
                    && senders.stream()
                            .allMatch(sender -> sender.written().stream().anyMatch(graph::isReplicated)
                                    && Collections.disjoint(sender.written(), types));
        });
    }

    /** Takes the server's values in the revision that is about to be checked. */
    @SuppressWarnings("ReferenceEquality") // A report stays the same object while it holds.
    void expect(@Nullable PredictionReport latest) {
        if (latest == report) {
            return;
        }
        Map<Value, Object> reported = new LinkedHashMap<>();
        Map<Integer, byte[]> sent = latest == null ? Map.of() : latest.values();
        sent.forEach((place, bytes) -> {
            Value value = claimed.get(BitReader.below(place, claimed.size(), "a value's place"));
            reported.put(value, WireValues.readTrusted(typeOf(value), new ByteReader(bytes)));
        });
        if (latest != null
                && latest.withholds()
                && !(reported.keySet().equals(truth.keySet()) && report != null && report.withholds())) {
            refuseToConfirmAllBut(reported.keySet().stream());
        }
        report = latest;
        truth = reported;
        if (!corrected.containsAll(reported.keySet())) {
            corrected = reported.keySet();
            guessedMessages = null;
        }
    }

    void record(long tick) {
        if (corrected.isEmpty()) {
            return;
        }
        Map<Value, Object> now = new HashMap<>();
        for (Value value : corrected) {
            Object present = value.get();
            if (present != null) {
                now.put(value, present);
            }
        }
        guesses.put(tick, now);
        guesses.headMap(tick - InputClock.MAX_LEAD_TICKS - 1).clear();
    }

    /** Returns whether the server has reported a value that was not recorded after a tick. */
    boolean lacksGuess(long tick) {
        return !guesses.getOrDefault(tick, Map.of()).keySet().containsAll(truth.keySet());
    }

    boolean differ(long tick) {
        Map<Value, Object> guessed = guesses.getOrDefault(tick, Map.of());
        return truth.entrySet().stream().anyMatch(each -> {
            ValueType type = typeOf(each.getKey());
            Object guess = guessed.get(each.getKey());
            return guess != null && type.compare(spawns.withServerIds(type, guess), each.getValue()) != 0;
        });
    }

    /** Writes the server's values, once the clock is back at their tick. */
    void correct() {
        guesses.clear();
        truth.forEach((value, right) -> {
            Object present = value.get();
            if (present == null || typeOf(value).compare(present, right) != 0) {
                value.set(right);
            }
        });
    }

    private void followSystems() {
        if (graph.isOutdated()) {
            graph = new SystemGraph(schema, access);
            guessedMessages = null;
            examineSystems();
        }
    }

    // Only the server can tell which of the systems with commands spawn predicted entities.
    private void examineSystems() {
        deciding = graph.feeding(
                system -> true,
                system -> system.hasCommands() || system.written().stream().anyMatch(graph::isReplicated));
        changesOwnState = deciding.stream()
                .anyMatch(
                        type -> graph.isOwnState(type) && !graph.writersOf(type).isEmpty());
        refuseToConfirmAllBut(graph.values().stream().filter(value -> deciding.contains(value.type())));
    }

    private void refuseToConfirmAllBut(Stream<Value> sent) {
        new UncheckedMessages(graph, sent.<TypeHandle<?>>map(Value::type).collect(Collectors.toSet()))
                .refuseToConfirm(replica);
    }

    // The library itself reads the messages that cross the wire, and every app's exits.
    private boolean restsOnInput(TypeHandle<?> message) {
        boolean isPlumbing = message.type().javaClass() == AppExit.class
                ? graph.writersOf(message).isEmpty()
                : schema.events().stream().anyMatch(event -> event.handle() == message);
        return !isPlumbing && guessedMessages().test(message);
    }

    private static ValueType typeOf(Value value) {
        return value.type().type().valueType();
    }
}
