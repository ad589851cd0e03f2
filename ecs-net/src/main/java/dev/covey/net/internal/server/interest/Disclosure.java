package dev.covey.net.internal.server.interest;

import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Selection;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import dev.covey.net.internal.protocol.SystemGraph;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the server's locals and unreplicated resources one client's predictions need, and which of those it may have.
 *
 * <p>A client can lie about the systems that it runs, so its word only ever narrows what it gets. The server goes by what it has seen
 * itself: a value must feed a system whose effect the client is sent anyway, as it writes a replicated component of the client's predicted
 * entity or spawns predicted entities. The client must also know the value's origin, and every system that can change the value must
 * work on the client's predicted entities, or on none, with nothing but replicated data, inputs and other such values.
 */
final class Disclosure {
    private final SystemGraph graph;
    private final ReplacedValues replaced;
    private final Predicate<SystemFootprint> isShared;
    private final Predicate<Selection> hasOwnEntity;
    private final Set<TypeHandle<?>> values = new HashSet<>();
    private final Set<TypeHandle<?>> needed;
    private final Map<TypeHandle<?>, String> obstacles = new HashMap<>();

    /**
     * Decides.
     *
     * @param spawners the names of the systems that have spawned a predicted entity
     * @param isShared tests whether the client says that it runs a system
     * @param hasOwnEntity tests whether a query has had an entity that the client predicts
     * @param isProven tests whether the client has the same proof of a value
     */
    Disclosure(
            SystemGraph graph,
            ReplacedValues replaced,
            Set<String> spawners,
            Predicate<SystemFootprint> isShared,
            Predicate<Selection> hasOwnEntity,
            Predicate<Value> isProven) {
        this.graph = graph;
        this.replaced = replaced;
        this.isShared = isShared;
        this.hasOwnEntity = hasOwnEntity;
        graph.values().forEach(value -> values.add(value.type()));
        needed = graph.feeding(
                isShared,
                system -> writesPredictedState(system)
                        || (spawners.contains(system.name())
                                && (isOnOwnEntity(system) || uses(system, Trait.MESSAGE))));
        for (int known = -1; known != obstacles.size(); ) {
            known = obstacles.size();
            for (Value value : graph.values()) {
                String obstacle = obstacles.containsKey(value.type()) ? null : findObstacle(value, isProven);
                if (obstacle != null) {
                    obstacles.put(value.type(), obstacle);
                }
            }
        }
    }

    /** Returns the unreplicated state that both sides change, and that the client's predictions depend on. */
    List<TypeHandle<?>> needed() {
        return needed.stream()
                .filter(type ->
                        graph.isOwnState(type) && graph.writersOf(type).stream().anyMatch(isShared))
                .toList();
    }

    /** Returns why the client may not have a value, or null if it may. */
    @Nullable
    String obstacleTo(Value value) {
        return obstacles.get(value.type());
    }

    /** Returns a system on both sides that changes some state as the client plays: by input, or for an entity that it predicts. */
    Optional<SystemFootprint> predictedWriterOf(TypeHandle<?> type) {
        return graph.writersOf(type).stream()
                .filter(isShared)
                .filter(system -> type.type().is(Trait.COMPONENT)
                        ? ownQueries(system).anyMatch(query -> query.written().contains(type))
                        : isOnOwnEntity(system) || uses(system, Trait.INPUT))
                .findFirst();
    }

    private @Nullable String findObstacle(Value value, Predicate<Value> isProven) {
        if (View.class.isAssignableFrom(value.type().type().javaClass())) {
            return "a generator's state would give away its next draws";
        }
        for (SystemFootprint writer : graph.writersOf(value.type())) {
            String obstacle = findObstacle(writer);
            if (obstacle != null) {
                return "the system " + writer.name() + " changes it, and " + obstacle;
            }
        }
        if (replaced.contains(value) || value.origin() == null) {
            return "it is no record, or the server has inserted another value than its first";
        }
        return isProven.test(value) ? null : "on the client it has another first value, or other systems change it";
    }

    private @Nullable String findObstacle(SystemFootprint writer) {
        if (!isShared.test(writer)) {
            return "runs only on the server";
        } else if (writer.takesWorld()) {
            return "takes the World";
        }
        for (TypeHandle<?> type : writer.used()) {
            if (obstacles.containsKey(type) || !(values.contains(type) || graph.isOnBothSides(type))) {
                return "uses " + type.type().name() + ", of which each side has its own";
            }
        }
        boolean readsInput = uses(writer, Trait.INPUT);
        boolean steers = isOnOwnEntity(writer) && (readsInput || writesPredictedState(writer));
        boolean gathers = (readsInput || !writer.queries().isEmpty()) && !steers;
        return gathers || writer.queries().stream().anyMatch(Selection::followsLinks)
                ? "gathers data from other entities or players"
                : null;
    }

    private boolean isOnOwnEntity(SystemFootprint system) {
        return ownQueries(system).findAny().isPresent();
    }

    private boolean writesPredictedState(SystemFootprint system) {
        Stream<TypeHandle<?>> resources =
                system.written().stream().filter(type -> type.type().is(Trait.RESOURCE));
        return isOnOwnEntity(system)
                && Stream.concat(resources, ownQueries(system).flatMap(query -> query.written().stream()))
                        .anyMatch(graph::isReplicated);
    }

    private Stream<Selection> ownQueries(SystemFootprint system) {
        return system.queries().stream().filter(hasOwnEntity);
    }

    private static boolean uses(SystemFootprint system, Trait sort) {
        return system.used().stream().anyMatch(type -> type.type().is(sort));
    }
}
