package dev.covey.net.internal.server.interest;

import dev.covey.ecs.Entity;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Selection;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.protocol.SystemGraph;
import dev.covey.net.internal.schema.StateType.Audience;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The locals and unreplicated resources that one predicting client gets, as its {@link Disclosure} allows. Use it on the app's thread.
 *
 * <p>State that cannot be sent never ends a connection. The systems' parameters show only that it may drift, and the server's word on all that is
 * replicated holds anyway.
 */
public final class SharedValues {
    private static final int REVISIONS_PER_SURVEY = 8;
    private static final String ADVICE = " Mark it @Replicated, or keep it in a replicated component of the predicted"
            + " entity, such as an RngComponent for a generator. If each tick rebuilds it, make it @Transient and @Derived.";

    private final PredictionRequest request;
    private final Set<Long> systems;
    private final Map<Long, Integer> places = new HashMap<>();
    private final Map<Integer, Grant> granted = new TreeMap<>();
    private final Set<Selection> withOwnEntity = new HashSet<>();
    private final List<Selection> unmatched = new ArrayList<>();
    private @Nullable SystemGraph graph;
    private int knownSpawners;
    private boolean withholds;
    private boolean hasSeenHidden;

    public SharedValues(PredictionRequest request) {
        this.request = request;
        systems = new HashSet<>(request.systems());
        for (int place = 0; place < request.claims().size(); place++) {
            places.put(request.claims().get(place).name(), place);
        }
    }

    /**
     * Follows the server's systems and the client's entities, and returns the bytes of the values.
     *
     * @param spawners the names of the systems that have spawned a predicted entity
     * @param warn is told of state that is needed and not sent
     */
    public Map<Integer, byte[]> read(
            SystemGraph present,
            ReplacedValues replaced,
            Set<String> spawners,
            ClientView view,
            long revision,
            Consumer<String> warn) {
        boolean renewed = graph != present;
        if (renewed) {
            graph = present;
            unmatched.clear();
            present.systems().stream()
                    .filter(this::isShared)
                    .flatMap(system -> system.queries().stream())
                    .filter(query -> !withOwnEntity.contains(query))
                    .forEach(unmatched::add);
        }
        boolean matched = (renewed || revision % REVISIONS_PER_SURVEY == 0) && survey(view);
        if (renewed || matched || knownSpawners != spawners.size()) {
            knownSpawners = spawners.size();
            Disclosure disclosure = new Disclosure(
                    present,
                    replaced,
                    spawners,
                    this::isShared,
                    withOwnEntity::contains,
                    value -> isProven(value, present));
            decide(present, disclosure, warn);
        }
        return granted.isEmpty() || hasSeenHidden || revealsHidden(view, warn) ? Map.of() : encode(warn);
    }

    /** Returns whether the predictions need a value that {@link #read} has left out. */
    public boolean withholds() {
        return withholds || hasSeenHidden;
    }

    // Returns whether another query has turned out to have an entity that the client predicts.
    private boolean survey(ClientView view) {
        int before = unmatched.size();
        for (int handle = 0; !unmatched.isEmpty() && handle < view.baseline.handleSpace(); handle++) {
            if (view.isPredicted(handle)) {
                Entity entity = Entity.fromBits(view.baseline.key(handle));
                unmatched.stream().filter(query -> query.contains(entity)).forEach(withOwnEntity::add);
                unmatched.removeIf(withOwnEntity::contains);
            }
        }
        return unmatched.size() != before;
    }

    private void decide(SystemGraph present, Disclosure disclosure, Consumer<String> warn) {
        granted.clear();
        withholds = false;
        Map<TypeHandle<?>, Value> values = new HashMap<>();
        present.values().forEach(value -> values.put(value.type(), value));
        for (TypeHandle<?> type : disclosure.needed()) {

            Value value = values.get(type);
            if (value == null) {
                disclosure
                        .predictedWriterOf(type)
                        .ifPresent(system -> warn.accept(explain(
                                type, "it is not replicated, and the system " + system.name() + " changes it")));
                continue;
            }

            String obstacle = disclosure.obstacleTo(value);
            if (obstacle == null) {
                granted.put(Objects.requireNonNull(placeOf(value)), new Grant(value, sourcesOf(type, present)));
            } else {
                withhold(value, obstacle, warn);
            }
        }
    }

    private static List<Source> sourcesOf(TypeHandle<?> type, SystemGraph present) {
        List<Source> sources = new ArrayList<>();
        for (SystemFootprint writer : present.writersOf(type)) {
            for (Selection query : writer.queries()) {
                boolean isPrivate = query.used().stream()
                        .map(present::ruleOf)
                        .anyMatch(rule -> rule != null && rule.audience() != Audience.EVERYONE);
                sources.add(new Source(writer.name(), query, isPrivate ? Audience.OWNER : Audience.EVERYONE));
            }
        }
        return sources;
    }

    // One value may be made from another, so none is sent then.
    private boolean revealsHidden(ClientView view, Consumer<String> warn) {
        for (Grant grant : granted.values()) {
            for (Source source : grant.sources()) {
                if (!source.query().allMatch(entity -> view.alwaysGets(entity.toBits(), source.audience()))) {
                    withhold(
                            grant.value(),
                            "the system " + source.system()
                                    + " changes it, and reads an entity or component that may be hidden from the client",
                            warn);
                    // For good, as the value may keep what it has read.
                    hasSeenHidden = true;
                    return true;
                }
            }
        }
        return false;
    }

    private Map<Integer, byte[]> encode(Consumer<String> warn) {
        Map<Integer, byte[]> encoded = new TreeMap<>();
        int total = 0;
        for (var entries = granted.entrySet().iterator(); entries.hasNext(); ) {
            Map.Entry<Integer, Grant> entry = entries.next();
            Value value = entry.getValue().value();
            Object present = value.get();
            if (present == null) {
                continue;
            }
            ByteWriter out = new ByteWriter();
            value.type().type().valueType().write(present, out);
            int more = out.size() + PredictionReport.BYTES_PER_VALUE;
            if (total + more > PredictionReport.MAX_VALUE_BYTES) {
                withhold(
                        value,
                        "such values are too large together: limit=" + PredictionReport.MAX_VALUE_BYTES + " bytes",
                        warn);
                entries.remove();
            } else {
                total += more;
                encoded.put(entry.getKey(), out.toByteArray());
            }
        }
        return encoded;
    }

    private void withhold(Value value, String reason, Consumer<String> warn) {
        withholds = true;
        warn.accept(explain(value.type(), reason));
    }

    private boolean isProven(Value value, SystemGraph present) {
        Integer place = placeOf(value);
        return place != null && request.claims().get(place).proof() == present.proofOf(value);
    }

    private boolean isShared(SystemFootprint system) {
        return systems.contains(PredictionRequest.hash(system.name()));
    }

    private @Nullable Integer placeOf(Value value) {
        return places.get(PredictionRequest.hash(value.type().type().name()));
    }

    private static String explain(TypeHandle<?> type, String reason) {
        return "A client's predictions depend on " + type.type().name()
                + ", which the server cannot send to correct them, as " + reason + "." + ADVICE;
    }

    /** A value that is sent. */
    private record Grant(Value value, List<Source> sources) {}

    /** A query of a system that changes a value, and who gets all of the components that it uses. */
    private record Source(String system, Selection query, Audience audience) {}
}
