package dev.covey.net.internal.server.interest;

import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import dev.covey.net.internal.protocol.SystemGraph;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the server's locals and unreplicated resources one client's predictions need, and which of those it may have.
 *
 * <p>A client can lie about the systems that it runs, so its word alone opens nothing. It gets a value only if it has shown that it knows the
 * value's origin, and every system that can change the value works on the client's own predicted entities, or on none, with nothing but
 * replicated data, inputs and other such values.
 */
final class Disclosure {
    private final SystemGraph graph;
    private final ReplacedValues replaced;
    private final Predicate<SystemFootprint> isShared;
    private final Predicate<SystemFootprint> isOnOwnEntity;
    private final Set<TypeHandle<?>> values = new HashSet<>();
    private final Set<TypeHandle<?>> needed = new HashSet<>();
    private final Map<TypeHandle<?>, Obstacle> obstacles = new HashMap<>();

    /**
     * Decides.
     *
     * @param isShared tests whether the client says that it runs a system
     * @param isOnOwnEntity tests whether it does, and the system's queries have had an entity that the client predicts
     * @param isProven tests whether the client has the same proof of a value
     */
    Disclosure(
            SystemGraph graph,
            ReplacedValues replaced,
            Predicate<SystemFootprint> isShared,
            Predicate<SystemFootprint> isOnOwnEntity,
            Predicate<Value> isProven) {
        this.graph = graph;
        this.replaced = replaced;
        this.isShared = isShared;
        this.isOnOwnEntity = isOnOwnEntity;
        graph.values().forEach(value -> values.add(value.type()));
        for (int known = -1; known != needed.size() + obstacles.size(); ) {
            known = needed.size() + obstacles.size();
            graph.systems().stream()
                    .filter(this::decidesPredictions)
                    .forEach(system ->
                            system.used().stream().filter(values::contains).forEach(needed::add));
            for (Value value : graph.values()) {
                Obstacle obstacle = obstacles.containsKey(value.type()) ? null : findObstacle(value, isProven);
                if (obstacle != null) {
                    obstacles.put(value.type(), obstacle);
                }
            }
        }
    }

    /** Returns whether both sides change a value, and the client's predictions depend on it. */
    boolean isNeeded(Value value) {
        return needed.contains(value.type())
                && graph.writersOf(value.type()).stream().anyMatch(isShared);
    }

    /** Returns why the client may not have a value, or null if it may. */
    @Nullable
    Obstacle obstacleTo(Value value) {
        return obstacles.get(value.type());
    }

    /** Returns whether a system that reads input and works on the client's own entities can change a value. */
    boolean isChangedByInput(Value value) {
        return graph.writersOf(value.type()).stream()
                .anyMatch(system -> isOnOwnEntity.test(system) && readsInput(system));
    }

    private boolean decidesPredictions(SystemFootprint system) {
        boolean acts = system.hasCommands() || !values.containsAll(system.written());
        return (acts && isOnOwnEntity.test(system))
                || (isShared.test(system) && system.written().stream().anyMatch(needed::contains));
    }

    private @Nullable Obstacle findObstacle(Value value, Predicate<Value> isProven) {
        if (View.class.isAssignableFrom(value.type().type().javaClass())) {
            return new Obstacle("a generator's state would give away its next draws", true);
        }
        for (SystemFootprint writer : graph.writersOf(value.type())) {
            Obstacle obstacle = findObstacle(writer);
            if (obstacle != null) {
                return obstacle;
            }
        }
        if (replaced.contains(value) || value.origin() == null) {
            return new Obstacle("it is no record, or the server has inserted another value than its first", false);
        }
        return isProven.test(value)
                ? null
                : new Obstacle("on the client it has another first value, or other systems change it", true);
    }

    private @Nullable Obstacle findObstacle(SystemFootprint writer) {
        String subject = "the system " + writer.name() + " changes it, and ";
        if (!isShared.test(writer)) {
            return new Obstacle(subject + "runs only on the server", true);
        } else if (writer.takesWorld()) {
            return new Obstacle(subject + "takes the World", true);
        }
        for (TypeHandle<?> type : writer.used()) {
            Obstacle inherited = obstacles.get(type);
            if (inherited != null || !(values.contains(type) || graph.isOnBothSides(type))) {
                return new Obstacle(
                        subject + "uses " + type.type().name() + ", of which each side has its own",
                        inherited == null || inherited.isCertain());
            }
        }
        boolean readsEntities = writer.used().stream().anyMatch(Disclosure::isComponent);
        boolean steers = readsInput(writer) || writer.written().stream().anyMatch(Disclosure::isComponent);
        return readsEntities && !(steers && isOnOwnEntity.test(writer))
                ? new Obstacle(subject + "may gather data on entities that are hidden", false)
                : null;
    }

    private static boolean readsInput(SystemFootprint system) {
        return system.used().stream().anyMatch(type -> type.type().is(Trait.INPUT));
    }

    private static boolean isComponent(TypeHandle<?> type) {
        return type.type().is(Trait.COMPONENT);
    }

    /** Why a value is not sent, and whether that follows from how the game is declared and so holds in every match. */
    record Obstacle(String reason, boolean isCertain) {}
}
