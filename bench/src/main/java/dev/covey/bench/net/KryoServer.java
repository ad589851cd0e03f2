package dev.covey.bench.net;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Output;
import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.examples.netsim.Horde;
import dev.covey.examples.netsim.Horde_CreatureRef;
import dev.covey.examples.netsim.Horde_HeadingRef;
import dev.covey.examples.netsim.Horde_PositionRef;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sends each client all that it sees in every tick, as a Kryo game does: one reused object per entity, filled once per
 * tick, found on the same grid, and written by its registered serializer into datagrams on the same links.
 */
final class KryoServer {
    private static final int MAX_STATE_BYTES = 32;

    private final World world;
    private final ServerTransport transport;
    private final List<Link> links = new ArrayList<>();
    private final Kryo kryo = new Kryo();
    private final Serializer<?> serializer = kryo.register(Mob.class).getSerializer();
    private final Output output = new Output(Link.MAX_DATAGRAM_BYTES);
    private final SpatialGrid2 grid = new SpatialGrid2(Horde.SIGHT / 2);
    private final Neighbors near = new Neighbors();
    private final byte[] incoming = new byte[Link.MAX_DATAGRAM_BYTES];
    private final Mob[] mobs;

    KryoServer(World world, ServerTransport transport, int entities) {
        this.world = world;
        this.transport = transport;
        mobs = Stream.generate(Mob::new).limit(entities).toArray(Mob[]::new);
        kryo.register(Horde.Kind.class);
    }

    void tick() {
        for (Link link = transport.accept(); link != null; link = transport.accept()) {
            links.add(link);
        }
        grid.rebuild(() -> world.query(Walker.class).forEach(this::place));
        // The players were spawned first, and never die.
        for (int client = 0; client < links.size(); client++) {
            send(links.get(client), grid.within(mobs[client].x, mobs[client].y, Horde.SIGHT, near));
        }
    }

    private void place(Walker walker) {
        Mob mob = mobs[walker.entity().key().index()];
        mob.id = walker.entity().key().index();
        mob.x = walker.position().x();
        mob.y = walker.position().y();
        mob.heading = walker.heading().radians();
        mob.health = walker.creature().health();
        mob.kind = walker.creature().kind();
        grid.add(walker.entity(), mob.x, mob.y);
    }

    private void send(Link link, Neighbors visible) {
        while (link.receive(incoming) >= 0) {
            // A client's datagrams say nothing that this server needs.
        }
        for (int i = 0; i < visible.size(); i++) {
            kryo.writeObject(output, mobs[visible.entity(i).key().index()], serializer);
            if (output.position() > Link.MAX_DATAGRAM_BYTES - MAX_STATE_BYTES || i == visible.size() - 1) {
                link.send(output.getBuffer(), output.position());
                output.reset();
            }
        }
    }

    @QueryData
    interface Walker {
        Entity entity();

        Horde_PositionRef position();

        Horde_HeadingRef heading();

        Horde_CreatureRef creature();
    }

    public static final class Mob {
        public int id;
        public float x;
        public float y;
        public float heading;
        public int health;
        public Horde.Kind kind = Horde.Kind.WALKER;
    }
}
