package dev.covey.net.internal.client;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps the relationships between the server's entities. One whose target is not here waits until it is. */
final class Relationships {
    private final World world;
    private final List<StateType> types;
    private final Map<Link, Object> wanted = new LinkedHashMap<>();

    Relationships(World world, Schema schema) {
        this.world = world;
        types = schema.states().stream().filter(StateType::isRelationship).toList();
    }

    static Entity targetOf(StateType type, Object value) {
        return (Entity) Stream.of(((RecordType) type.type().valueType()).deconstruct(value))
                .filter(Entity.class::isInstance)
                .findFirst()
                .orElseThrow();
    }

    /** Takes out an entity's present link, so that moves within a tree never pass through a loop, and notes the new one. */
    void want(Entity source, StateType type, Object value) {
        if (world.find(source, type.javaClass()).filter(value::equals).isPresent()) {
            wanted.remove(new Link(source, type));
            return;
        }
        Entity target = targetOf(type, value);
        if (!world.isAlive(target)
                || world.relations(type.javaClass()).target(target).isPresent()) {
            world.remove(source, type.javaClass());
        }
        wanted.put(new Link(source, type), value);
    }

    void forget(Entity source, StateType type) {
        wanted.remove(new Link(source, type));
    }

    /** Unlinks an entity that is about to go. Its sources that the server still shows must not go with it. */
    void release(Entity leaving, Predicate<Entity> stays) {
        for (StateType type : types) {
            forget(leaving, type);
            for (Entity source : world.relations(type.javaClass()).sources(leaving)) {
                if (stays.test(source)) {
                    wanted.putIfAbsent(new Link(source, type), world.get(source, type.javaClass()));
                    world.remove(source, type.javaClass());
                } else if (!Replica.isLocal(source) && source.key().index() >= 0) {
                    // It goes too, but in its own turn, so that those below it are looked at.
                    world.remove(source, type.javaClass());
                }
            }
        }
    }

    void attach() {
        wanted.entrySet()
                .removeIf(link -> !world.isAlive(link.getKey().source()) || attach(link.getKey(), link.getValue()));
    }

    private boolean attach(Link link, Object value) {
        if (!world.isAlive(targetOf(link.type(), value))) {
            return false;
        }
        try {
            world.insert(link.source(), value);
            return true;
        } catch (InvalidDataException loopUntilAnotherEntityCatchesUp) {
            return false;
        }
    }

    private record Link(Entity source, StateType type) {}
}
