package dev.covey.net.internal.server.interest;

import dev.covey.ecs.Entity;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.protocol.SystemGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The locals and unreplicated resources that one predicting client gets, as its {@link Disclosure} allows. Use it on the app's thread. */
public final class SharedValues {
    private static final int REVISIONS_PER_SURVEY = 8;
    private static final String ADVICE = " Keep it in a replicated component of the predicted entity, such as an"
            + " RngComponent for a generator, or replicate the resource.";

    private final PredictionRequest request;
    private final Set<Long> systems;
    private final Map<Long, Integer> places = new HashMap<>();
    private final Map<Integer, Value> granted = new TreeMap<>();
    private final Set<String> onOwnEntity = new HashSet<>();
    private final List<SystemFootprint> unmatched = new ArrayList<>();
    private @Nullable SystemGraph graph;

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
     * @param refuse is told of a value that the client's input changes, and that can never be corrected
     * @param warn is told of any other that is needed and not sent
     */
    public Map<Integer, byte[]> read(
            SystemGraph present,
            ReplacedValues replaced,
            ClientView view,
            long revision,
            Consumer<String> refuse,
            Consumer<String> warn) {
        boolean renewed = graph != present;
        if (renewed) {
            graph = present;
            unmatched.clear();
            present.systems().stream()
                    .filter(system -> !present.values().isEmpty() && isShared(system))
                    .forEach(unmatched::add);
        }
        boolean matched = (renewed || revision % REVISIONS_PER_SURVEY == 0) && survey(view);
        if (renewed || matched) {
            decide(present, replaced, refuse, warn);
        }
        return granted.isEmpty() ? Map.of() : encode(warn);
    }

    // Returns whether another system has turned out to work on an entity that the client predicts.
    private boolean survey(ClientView view) {
        int before = unmatched.size();
        for (int handle = 0; !unmatched.isEmpty() && handle < view.baseline.handleSpace(); handle++) {
            if (view.isPredicted(handle)) {
                Entity entity = Entity.fromBits(view.baseline.key(handle));
                unmatched.stream()
                        .filter(system -> system.matches().test(entity))
                        .forEach(system -> onOwnEntity.add(system.name()));
                unmatched.removeIf(system -> onOwnEntity.contains(system.name()));
            }
        }
        return unmatched.size() != before;
    }

    private void decide(SystemGraph present, ReplacedValues replaced, Consumer<String> refuse, Consumer<String> warn) {
        Disclosure disclosure = new Disclosure(
                present, replaced, this::isShared, system -> onOwnEntity.contains(system.name()), value -> {
                    Integer place = placeOf(value);
                    return place != null && request.claims().get(place).proof() == present.proofOf(value);
                });
        granted.clear();
        for (Value value : present.values()) {
            Integer place = placeOf(value);
            if (place == null || !disclosure.isNeeded(value)) {
                continue;
            }
            Disclosure.Obstacle obstacle = disclosure.obstacleTo(value);
            if (obstacle == null) {
                granted.put(place, value);
            } else if (obstacle.isCertain() && disclosure.isChangedByInput(value)) {
                refuse.accept(explain(value, obstacle.reason()));
            } else {
                warn.accept(explain(value, obstacle.reason()));
            }
        }
    }

    private Map<Integer, byte[]> encode(Consumer<String> warn) {
        Map<Integer, byte[]> encoded = new TreeMap<>();
        int total = 0;
        for (var entries = granted.entrySet().iterator(); entries.hasNext(); ) {
            Map.Entry<Integer, Value> entry = entries.next();
            Value value = entry.getValue();
            Object present = value.get();
            if (present == null) {
                continue;
            }
            ByteWriter out = new ByteWriter();
            value.type().type().valueType().write(present, out);
            int more = out.size() + PredictionReport.BYTES_PER_VALUE;
            if (total + more > PredictionReport.MAX_VALUE_BYTES) {
                warn.accept(explain(
                        value,
                        "such values are too large together: limit=" + PredictionReport.MAX_VALUE_BYTES + " bytes"));
                entries.remove();
            } else {
                total += more;
                encoded.put(entry.getKey(), out.toByteArray());
            }
        }
        return encoded;
    }

    private boolean isShared(SystemFootprint system) {
        return systems.contains(PredictionRequest.hash(system.name()));
    }

    private @Nullable Integer placeOf(Value value) {
        return places.get(PredictionRequest.hash(value.type().type().name()));
    }

    private static String explain(Value value, String reason) {
        return "A client's predictions depend on " + value.type().type().name()
                + ", which the server cannot send to correct them, as " + reason + "." + ADVICE;
    }
}
