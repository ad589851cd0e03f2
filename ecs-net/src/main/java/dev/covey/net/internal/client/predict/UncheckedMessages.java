package dev.covey.net.internal.client.predict;

import dev.covey.ecs.Replica;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Selection;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Predicted;
import dev.covey.net.internal.protocol.SystemGraph;
import dev.covey.net.internal.schema.StateType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the types of messages that a client can make although its input and its predicted state agree with the server's. Those rest on
 * entities that it does not predict, or on state that nothing corrects.
 */
final class UncheckedMessages {
    private final SystemGraph graph;
    private final Set<TypeHandle<?>> checked;
    private final Map<TypeHandle<?>, String> doubts = new HashMap<>();

    /** Takes the client's own state that the server corrects. */
    UncheckedMessages(SystemGraph graph, Set<TypeHandle<?>> checked) {
        this.graph = graph;
        this.checked = checked;
        for (int known = -1; known != doubts.size(); ) {
            known = doubts.size();
            graph.systems().forEach(this::examine);
        }
    }

    void refuseToConfirm(Replica replica) {
        doubts.forEach((type, doubt) -> {
            if (type.type().is(Trait.MESSAGE)) {
                replica.refuseToConfirm(
                        type,
                        "A predicting client cannot know that the server made a "
                                + type.type().name()
                                + " too, as " + doubt + ". Have only the server send it, as a @ToClients message."
                                + " Or loop over the reader, in place of calling confirmed().");
            }
        });
    }

    private void examine(SystemFootprint system) {
        String doubt = findDoubt(system);
        if (doubt != null) {
            system.written().stream()
                    .filter(type -> !graph.isReplicated(type) && !isChecked(type))
                    .forEach(type -> doubts.putIfAbsent(type, doubt));
        }
    }

    private @Nullable String findDoubt(SystemFootprint system) {
        String subject = "the system " + system.name();
        for (Selection query : system.queries()) {
            for (TypeHandle<?> type : query.used()) {
                if (graph.isReplicated(type) && !hasOnlyPredicted(query)) {
                    return subject + " reads " + type.type().name() + " of entities that are not predicted"
                            + (query.isRows() && !query.followsLinks() ? ", for lack of @With(Predicted.class)" : "");
                }
            }
        }
        for (TypeHandle<?> type : system.used()) {
            boolean drifts = graph.isOwnState(type)
                    && !isChecked(type)
                    && !graph.writersOf(type).isEmpty();
            if (doubts.containsKey(type)) {
                return doubts.get(type);
            } else if (drifts && graph.followsPlay(system)) {
                return subject + " uses " + type.type().name() + ", which the server does not correct";
            } else if (lagsBehind(type) && system.written().stream().noneMatch(graph::isReplicated)) {
                return subject + " uses " + type.type().name() + ", which the client learns of late";
            }
        }
        return null;
    }

    private boolean lagsBehind(TypeHandle<?> type) {
        if (graph.isMachine(type)) {
            return graph.isOnBothSides(type);
        }
        StateType.Rule rule = graph.ruleOf(type);
        return rule != null
                && !rule.once()
                && type.type().is(Trait.RESOURCE)
                && graph.writersOf(type).isEmpty();
    }

    private boolean isChecked(TypeHandle<?> type) {
        return graph.isOwnState(type) && checked.contains(type);
    }

    // Any query but the rows has other players' entities too on the server.
    private boolean hasOnlyPredicted(Selection query) {
        boolean skipsOthers =
                query.written().stream().map(graph::ruleOf).anyMatch(rule -> rule != null && !rule.once());
        return query.isRows() && !query.followsLinks() && (skipsOthers || query.requires(Predicted.class));
    }
}
