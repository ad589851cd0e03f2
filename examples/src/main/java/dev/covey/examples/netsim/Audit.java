package dev.covey.examples.netsim;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.examples.netsim.Horde.Position;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The result of comparing mirrors with the server's world, field by field. What a client should see is worked out from
 * the world alone.
 */
record Audit(long compared, long mismatches) {
    static final Audit NONE = new Audit(0, 0);

    /** Between these distances an entity may or may not be in view. The slack covers the rounding of a square. */
    private static final double SURELY_SEEN = Horde.SIGHT - 0.001;

    private static final double SURELY_UNSEEN = Horde.SIGHT + Horde.MARGIN + 0.001;

    static Audit of(World server, World mirror, int client) {
        Optional<Position> eye = server.entities().stream()
                .filter(entity -> server.find(entity, Owner.class).equals(Optional.of(new Owner(client))))
                .findFirst()
                .map(entity -> server.get(entity, Position.class));
        Audit audit = NONE;
        for (Entity entity : server.entities()) {
            double distance = eye.map(from -> distance(from, server.get(entity, Position.class)))
                    .orElse(0.0);
            if (mirror.isAlive(entity) && distance > SURELY_UNSEEN) {
                audit = audit.plus(new Audit(1, 1));
            } else if (mirror.isAlive(entity) || distance < SURELY_SEEN) {
                audit = audit.plus(of(server, mirror, entity));
            }
        }
        long ghosts = mirror.entities().stream()
                .filter(entity -> !server.isAlive(entity))
                .count();
        return audit.plus(new Audit(ghosts, ghosts));
    }

    /** Returns an entity's replicated components, as they come out of the wire. */
    static List<Object> replicated(World server, Entity entity) {
        return server.componentsOf(entity).stream()
                .filter(value -> value.getClass().isAnnotationPresent(Replicated.class))
                .map(ServerPlugin::quantized)
                .toList();
    }

    Audit plus(Audit other) {
        return new Audit(compared + other.compared, mismatches + other.mismatches);
    }

    private static Audit of(World server, World mirror, Entity entity) {
        Audit audit = NONE;
        for (Object expected : replicated(server, entity)) {
            RecordType type = (RecordType) World.typeOf(expected.getClass()).valueType();
            Object[] fields = type.deconstruct(expected);
            Optional<Object[]> held = mirror.find(entity, expected.getClass()).map(type::deconstruct);
            long wrong = IntStream.range(0, fields.length)
                    .filter(i -> held.isEmpty() || !fields[i].equals(held.get()[i]))
                    .count();
            audit = audit.plus(new Audit(fields.length, wrong));
        }
        return audit;
    }

    private static double distance(Position from, Position to) {
        return StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
    }
}
