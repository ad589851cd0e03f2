package dev.covey.net.internal.protocol;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.Schema;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One side's simulation systems, and the <i>values</i> that connect them: its locals, and the resources that are not replicated. */
public final class SystemGraph {
    private final Schema schema;
    private final PluginAccess access;
    private final List<SystemFootprint> systems;
    private final List<Value> values;
    private final Map<TypeHandle<?>, Long> proofs = new HashMap<>();
    private final Set<Class<?>> machines = new HashSet<>();
    private final int replaced;

    public SystemGraph(Schema schema, PluginAccess access) {
        this.schema = schema;
        this.access = access;
        systems = access.footprints();
        access.stateMachines().forEach(machine -> machines.add(machine.type().javaClass()));
        Map<TypeHandle<?>, Value> byType = new LinkedHashMap<>();
        systems.stream()
                .flatMap(system -> system.values().stream())
                .filter(value ->
                        !isOnBothSides(value.type()) && !value.type().type().is(Trait.DERIVED))
                .forEach(value -> byType.putIfAbsent(value.type(), value));
        values = List.copyOf(byType.values());
        replaced = countReplaced();
    }

    public List<SystemFootprint> systems() {
        return systems;
    }

    public List<Value> values() {
        return values;
    }

    /** Returns whether a system has been added since this was made, or a value has lost its origin. */
    @SuppressWarnings("ReferenceEquality") // The list stays the same object.
    public boolean isOutdated() {
        return access.footprints() != systems || countReplaced() != replaced;
    }

    public List<SystemFootprint> writersOf(TypeHandle<?> type) {
        return systems.stream()
                .filter(system -> system.written().contains(type))
                .toList();
    }

    /** Returns whether a client has values of a type that stand for the server's. */
    public boolean isOnBothSides(TypeHandle<?> type) {
        Class<?> javaClass = type.type().javaClass();
        return isFromPlayOrServer(type)
                || javaClass == FixedTime.class
                || javaClass == Disabled.class
                || machines.contains(javaClass);
    }

    /** Returns a hash of a value's type, origin and writers. A client that has the same has shown that the origin is no secret. */
    public long proofOf(Value value) {
        return proofs.computeIfAbsent(value.type(), type -> {
            ByteWriter out = new ByteWriter();
            new GameDescription().addType(type.type(), "").write(out);
            writersOf(type).stream().map(SystemFootprint::name).sorted().forEach(out::writeString);
            Object origin = value.origin();
            if (origin != null) {
                type.type().valueType().write(origin, out);
            }
            return out.digest();
        });
    }

    /**
     * Returns the test for a client's messages that rest on its predictions. All do, but for those whose every sender is a system that
     * uses nothing which is predicted, nor anything that is made from it.
     *
     * @param corrected the values that the server corrects
     */
    public Predicate<TypeHandle<?>> guessedMessages(Set<TypeHandle<?>> corrected) {
        Set<TypeHandle<?>> guessed = new HashSet<>(corrected);
        Set<TypeHandle<?>> written = new HashSet<>();
        for (int known = -1; known != guessed.size(); ) {
            known = guessed.size();
            for (SystemFootprint system : systems) {
                written.addAll(system.written());
                if (system.takesWorld()
                        || !Collections.disjoint(system.used(), guessed)
                        || system.used().stream().anyMatch(this::isFromPlayOrServer)) {
                    guessed.addAll(system.written());
                }
            }
        }
        return type -> guessed.contains(type) || !written.contains(type);
    }

    // Every query mentions Disabled.
    private boolean isFromPlayOrServer(TypeHandle<?> type) {
        return type.type().is(Trait.INPUT)
                || (schema.state(type) != null && type.type().javaClass() != Disabled.class);
    }

    private int countReplaced() {
        int count = 0;
        for (int i = 0; i < values.size(); i++) {
            count += values.get(i).isReplaced() ? 1 : 0;
        }
        return count;
    }
}
