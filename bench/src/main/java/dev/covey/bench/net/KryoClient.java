package dev.covey.bench.net;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import dev.covey.bench.net.KryoServer.Mob;
import dev.covey.examples.netsim.Horde;
import dev.covey.net.transport.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;

/**
 * Reads what a {@link KryoServer} sends, and makes no garbage. Each entity has one object, which is found by its id. One that a
 * tick leaves out is removed, and its object is used for a later one.
 */
final class KryoClient {
    private static final Horde.Kind[] KINDS = Horde.Kind.values();

    private final Link link;
    private final boolean byHand;
    private final Kryo kryo = new Kryo();
    private final Serializer<?> serializer;
    private final byte[] datagram = new byte[Link.MAX_DATAGRAM_BYTES];
    private final Input input = new Input(datagram);
    private final Mob incoming = new Mob();
    private final Int2ObjectHashMap<Seen> byId = new Int2ObjectHashMap<>();
    private final List<Seen> inView = new ArrayList<>();
    private final ArrayDeque<Seen> spare = new ArrayDeque<>();
    private int tick;

    /** Reads with the serializer that the server writes with, or else {@code byHand} with a call for each field. */
    KryoClient(Link link, boolean byHand) {
        this.link = link;
        this.byHand = byHand;
        Registration registration = kryo.register(Mob.class);
        registration.setInstantiator(() -> incoming);
        serializer = registration.getSerializer();
        kryo.register(Horde.Kind.class);
    }

    void tick() {
        tick++;
        for (int length = link.receive(datagram); length >= 0; length = link.receive(datagram)) {
            input.setBuffer(datagram, 0, length);
            while (input.position() < length) {
                keep(byHand ? readByHand() : kryo.readObject(input, Mob.class, serializer));
            }
        }
        removeUnseen();
        // A game's client sends something in every tick, as Covey's does.
        link.send(datagram, 1);
    }

    List<Mob> mobs() {
        return inView.stream().map(seen -> seen.mob).toList();
    }

    // The serializer writes fields in the order of their names, and 0 for a null enum.
    private Mob readByHand() {
        incoming.heading = input.readFloat();
        incoming.health = input.readVarInt(false);
        incoming.id = input.readVarInt(false);
        incoming.kind = KINDS[input.readVarInt(true) - 1];
        incoming.x = input.readFloat();
        incoming.y = input.readFloat();
        return incoming;
    }

    private void keep(Mob read) {
        Seen seen = byId.get(read.id);
        if (seen == null) {
            seen = spare.isEmpty() ? new Seen() : spare.pop();
            seen.mob.id = read.id;
            byId.put(read.id, seen);
            inView.add(seen);
        }
        seen.tick = tick;
        seen.mob.x = read.x;
        seen.mob.y = read.y;
        seen.mob.heading = read.heading;
        seen.mob.health = read.health;
        seen.mob.kind = read.kind;
    }

    private void removeUnseen() {
        for (int i = inView.size() - 1; i >= 0; i--) {
            Seen seen = inView.get(i);
            if (seen.tick != tick) {
                inView.set(i, inView.get(inView.size() - 1));
                inView.remove(inView.size() - 1);
                byId.remove(seen.mob.id);
                spare.push(seen);
            }
        }
    }

    private static final class Seen {
        final Mob mob = new Mob();
        int tick;
    }
}
