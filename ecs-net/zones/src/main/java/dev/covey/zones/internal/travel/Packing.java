package dev.covey.zones.internal.travel;

import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.Scene;
import dev.covey.zones.Departed;
import dev.covey.zones.HandOver;
import dev.covey.zones.HandOverRefused;
import dev.covey.zones.Leaving;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.ledger.Outflow;
import dev.covey.zones.internal.ledger.Parcel;
import dev.covey.zones.internal.ledger.Trip;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One tick's departures. An entity is despawned in the tick in which its parcel enters the ledger, so every state has one of the two. */
final class Packing {
    static final int MAX_WAITING_PARCELS = 16_384;
    static final int MAX_WAITING_BYTES = 64 << 20;

    private final World world;
    private final Set<String> neighbours;
    private final Whereabouts players;
    private final Ledger ledger;
    private final Map<String, Load> loads = new TreeMap<>();

    Packing(World world, Set<String> neighbours, Whereabouts players) {
        this.world = world;
        this.neighbours = neighbours;
        this.players = players;
        ledger = world.resource(Ledger.class);
    }

    void run(List<Entity> travellers) {
        for (Entity entity : travellers) {
            // It may have left with its owner, and then asks again from there.
            if (world.isAlive(entity)) {
                world.find(entity, HandOver.class).ifPresent(request -> consider(entity, request));
            }
        }
        loads.forEach((zone, load) -> {
            if (!load.parcels.isEmpty()) {
                world.insertResource(
                        world.resource(Ledger.class).with(zone, ledger.to(zone).with(load.parcels)));
            }
        });
    }

    private void consider(Entity entity, HandOver request) {
        if (request.zone().equals(ledger.zone())) {
            world.remove(entity, HandOver.class);
        } else if (!neighbours.contains(request.zone())) {
            refuse(
                    entity,
                    request,
                    Text.quote(request.zone()) + " is not a neighbour of " + Text.quote(ledger.zone())
                            + ". Name it in the ZonePlugin.");
        } else {
            Load load = loads.computeIfAbsent(request.zone(), zone -> new Load(ledger.to(zone)));
            if (load.hasRoom()) {
                pack(entity, request, load);
            }
        }
    }

    private void pack(Entity entity, HandOver request, Load load) {
        world.remove(entity, HandOver.class);
        Scene scene;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            scene = Scene.of(world, List.of(entity));
            scene.write(bytes);
        } catch (InvalidDataException e) {
            refuse(entity, request, String.valueOf(e.getMessage()));
            return;
        }
        if (bytes.size() > Parcel.MAX_BYTES) {
            refuse(
                    entity,
                    request,
                    "The entity and what it owns are too large: bytes=" + bytes.size() + " limit=" + Parcel.MAX_BYTES
                            + ". Hand them over in parts.");
            return;
        }
        List<Parcel.Player> named = new ArrayList<>();
        NamedNumbers.in(scene.parts())
                .forEach((number, owns) ->
                        named.add(new Parcel.Player(number, owns && request.withPlayers() && players.isHere(number))));
        Parcel parcel =
                Parcel.of(entity.toBits(), world.resource(FixedTime.class).tick(), named, bytes.toByteArray());
        load.add(parcel);
        players.leave(parcel, new Trip(request.zone(), parcel.hash()));
        scene.originals().forEach(member -> world.insert(member, new Leaving(request.zone())));
        world.despawn(entity);
        world.send(new Departed(entity, request.zone()));
    }

    private void refuse(Entity entity, HandOver request, String reason) {
        world.remove(entity, HandOver.class);
        world.send(new HandOverRefused(entity, request.zone(), reason));
    }

    /** What this tick adds to one outflow. */
    private static final class Load {
        final List<Parcel> parcels = new ArrayList<>();
        private final int countBefore;
        private long bytes;

        Load(Outflow flow) {
            countBefore = flow.waiting().size();
            bytes = flow.bytes();
        }

        boolean hasRoom() {
            return countBefore + parcels.size() < MAX_WAITING_PARCELS && bytes < MAX_WAITING_BYTES;
        }

        void add(Parcel parcel) {
            parcels.add(parcel);
            bytes += parcel.scene().size();
        }
    }
}
