package dev.covey.net.internal.client.apply;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.net.OutOfView;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps the relationships and pairs between the server's entities. One whose ends are not here waits until they are. */
public final class RelationshipWriter {
    private final World world;
    private final PluginAccess access;
    private final BiConsumer<Entity, Object> insert;
    private final List<StateType> types;
    private final List<StateType> linkTypes;
    private final Map<Link, Object> wanted = new LinkedHashMap<>();

    RelationshipWriter(App app, Schema schema, BiConsumer<Entity, Object> insert) {
        this.insert = insert;
        world = app.world();
        access = app.pluginAccess();
        types = schema.states().stream().filter(StateType::keepsOrder).toList();
        linkTypes = schema.states().stream().filter(StateType::isLink).toList();
    }

    /** Takes out an entity's present link, so that moves within a tree never pass through a loop, and notes the new one. */
    void want(Entity source, StateType type, Object value) {
        if (world.find(source, type.handle()).filter(value::equals).isPresent()) {
            wanted.remove(new Link(source, type));
            return;
        }
        Entity target = type.targetOf(value);
        if (!world.isAlive(target)
                || world.relations(type.handle()).target(target).isPresent()) {
            world.remove(source, type.handle());
        }
        wanted.put(new Link(source, type), value);
    }

    void forget(Entity source, StateType type) {
        if (!wanted.isEmpty()) {
            wanted.remove(new Link(source, type));
        }
    }

    void forgetAll() {
        wanted.clear();
    }

    /** Unlinks an entity that is about to go. Its sources that the server still shows must not go with it. */
    void release(Entity leaving, Predicate<Entity> stays) {
        if (!linkTypes.isEmpty()) {
            releasePairs(leaving, stays);
        }
        for (StateType type : types) {
            forget(leaving, type);
            for (Entity source : world.relations(type.handle()).sources(leaving)) {
                if (stays.test(source)) {
                    wanted.putIfAbsent(new Link(source, type), world.get(source, type.handle()));
                    world.remove(source, type.handle());
                } else if (!Replica.isLocal(source) && source.key().index() >= 0) {
                    // It goes too, but in its own turn, so that those below it are looked at.
                    world.remove(source, type.handle());
                }
            }
        }
    }

    void attach() {
        if (wanted.isEmpty()) {
            return;
        }
        wanted.entrySet()
                .removeIf(link -> !world.isAlive(link.getKey().source()) || attach(link.getKey(), link.getValue()));
    }

    // A pair without its value is out of everybody's sight, and no longer goes with its ends.
    private void releasePairs(Entity leaving, Predicate<Entity> stays) {
        List<Entity> pairs = access.pairsAt(leaving);
        for (StateType type : linkTypes) {
            forget(leaving, type);
            for (Entity pair : pairs) {
                if (stays.test(pair) && world.has(pair, type.handle())) {
                    wanted.putIfAbsent(new Link(pair, type), world.get(pair, type.handle()));
                    world.remove(pair, type.handle());
                }
            }
        }
    }

    /** Returns whether a pair's source is here and its place is free. A guess gives way, and a server's pair is about to leave. */
    private boolean makeRoomFor(Entity pair, Object value) {
        Entity source =
                world.find(pair, LinkSource.class).map(LinkSource::entity).orElse(Entity.NONE);
        if (!world.isAlive(source)) {
            return false;
        }
        access.pairsInTheWayOf(source, value).stream().filter(Replica::isLocal).forEach(world::despawn);
        return world.isAlive(pair)
                && access.pairsInTheWayOf(source, value).stream().allMatch(pair::equals);
    }

    private boolean attach(Link link, Object value) {
        if (!world.isAlive(link.type().targetOf(value))
                || (link.type().isLink() && !makeRoomFor(link.source(), value))) {
            return false;
        }
        try {
            insert.accept(link.source(), value);
            return true;
        } catch (InvalidDataException loopUntilAnotherEntityCatchesUp) {
            return cutOutdatedLink(link, link.type().targetOf(value)) && attach(link, value);
        }
    }

    // An entity that is out of view does not catch up, so its link gives way to a present one.
    private boolean cutOutdatedLink(Link link, Entity target) {
        return !world.has(link.source(), OutOfView.class)
                && Stream.concat(Stream.of(target), world.relations(link.type().handle()).ancestors(target).stream())
                        .filter(above -> above.equals(link.source()) || world.has(above, OutOfView.class))
                        .findFirst()
                        .filter(above -> !above.equals(link.source()))
                        .map(above -> world.remove(above, link.type().handle()))
                        .orElse(false);
    }

    private record Link(Entity source, StateType type) {}
}
