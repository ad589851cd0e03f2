package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.Owner;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;
import dev.covey.rng.RngComponent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game whose pilgrims walk from zone to zone with all that they own. Each draws a number at every arrival, so its values tell whether it
 * has made each trip exactly once. Like most games, it spawns an avatar for whoever joins and despawns it when they leave.
 */
record Pilgrims(String zone, List<String> zones, int trips) implements Plugin {
    /** An avatar's id is this and its player's number in the first zone. */
    static final int FIRST_AVATAR = 100_000;

    @Override
    public void build(App app) {
        app.addPlugins(new ZonePlugin(zone, zones))
                .insertResource(new Route(zone, zones, trips))
                .insertResource(new Diary(List.of(), List.of()))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(
                                PilgrimsSystems.obey(),
                                PilgrimsSystems.welcome(),
                                PilgrimsSystems.listen(),
                                PilgrimsSystems.rest(),
                                PilgrimsSystems.walk()));
    }

    static Optional<Entity> find(World world, int id) {
        return world.query(Walker.class).stream()
                .filter(walker -> walker.pilgrim().id() == id)
                .map(Walker::entity)
                .findFirst();
    }

    static List<Pilgrim> in(World world) {
        return world.query(Walker.class).stream().map(Walker::pilgrim).toList();
    }

    /** Checks a pilgrim, and all that it owns, against what its id and its number of trips imply. */
    static void audit(World world, Entity entity) {
        Pilgrim pilgrim = world.get(entity, Pilgrim.class);
        RngComponent dice = RngComponent.seeded(pilgrim.id());
        long luck = 0;
        for (int trip = 0; trip < pilgrim.trips(); trip++) {
            luck = dice.nextLong();
        }
        assertThat(pilgrim.luck()).as("the luck of %s", pilgrim).isEqualTo(luck);
        List<Entity> packs = world.children(entity);
        assertThat(packs.stream().map(pack -> world.get(pack, Pack.class)))
                .containsExactly(new Pack(pilgrim.id(), 1), new Pack(pilgrim.id(), 0));
        assertThat(packs.stream().map(pack -> world.has(pack, Disabled.class))).containsExactly(true, false);
        assertThat(world.get(packs.get(1), Blessed.class)).isEqualTo(new Blessed(pilgrim.id()));
        List<Entity> mules = world.relations(LedBy.class).sources(entity);
        assertThat(mules).hasSize(1);
        assertThat(world.links(Carries.class).from(mules.get(0))).containsExactly(new Carries(packs.get(1), 7));
    }

    static Entity spawn(World world, int id) {
        Entity pilgrim = world.spawn(new Pilgrim(id, 0, 0), new Resting(-1), RngComponent.seeded(id));
        Entity first = world.spawn(new Pack(id, 0), new Blessed(id), new ChildOf(pilgrim));
        world.reorder(world.spawn(new Pack(id, 1), new Disabled(), new ChildOf(pilgrim)), ChildOf.class, 0);
        world.link(world.spawn(new LedBy(pilgrim)), new Carries(first, 7));
        return pilgrim;
    }

    @GameSystem
    static void obey(World world, MessageReader<Found> founded, MessageReader<Send> orders) {
        founded.forEach(order -> spawn(world, order.id()));
        orders.forEach(order -> world.insert(find(world, order.id()).orElseThrow(), order.request()));
    }

    @GameSystem
    static void welcome(World world, MessageReader<ClientConnected> joined, MessageReader<ClientDisconnected> gone) {
        for (ClientDisconnected notice : gone) {
            world.query(Walker.class).stream()
                    .filter(walker -> new Owner(notice.client()).equals(walker.owner()))
                    .map(Walker::entity)
                    .toList()
                    .forEach(world::despawn);
        }
        for (ClientConnected notice : joined) {
            world.insert(spawn(world, FIRST_AVATAR + notice.client()), new Owner(notice.client()));
        }
    }

    @GameSystem
    static void listen(
            MessageReader<Note> notes,
            MessageReader<HandOverRefused> refusals,
            Query<Walker> walkers,
            MessageWriter<Echo> echoes,
            Pilgrims_DiaryMut diary) {
        refusals.forEach(refusal -> diary.addToRefusals(refusal.reason()));
        for (Note note : notes) {
            diary.addToNotes(note.text());
            echoes.send(new Echo(note.client(), note.text()));
            for (Walker walker : walkers) {
                if (new Owner(note.client()).equals(walker.owner())) {
                    walker.resting().seenTrips(Math.max(walker.resting().seenTrips(), note.seenTrips()));
                }
            }
        }
    }

    @GameSystem
    static void rest(MessageReader<Arrived> arrivals, Query<Walker> walkers, Commands commands) {
        for (Arrived arrival : arrivals) {
            Walker walker = walkers.getOrNull(arrival.entity());
            if (walker != null) {
                Pilgrim was = walker.pilgrim();
                commands.insert(
                        arrival.entity(),
                        new Pilgrim(was.id(), was.trips() + 1, walker.dice().nextLong()));
            }
        }
    }

    // Every other avatar waits until its player has seen it in this zone. The rest, once started, may be gone before
    // their players come.
    @GameSystem
    @Without(HandOver.class)
    static void walk(Entity self, Pilgrim pilgrim, Resting resting, Route route, FixedTime time, Commands commands) {
        boolean waits =
                pilgrim.id() >= FIRST_AVATAR && resting.seenTrips() < (pilgrim.id() % 2 == 0 ? pilgrim.trips() : 0);
        boolean lingers = (time.tick() + pilgrim.id()) % 3 != 0; // So that a test between two ticks can see it.
        if (pilgrim.trips() < route.tripsOf(pilgrim.id()) && !waits && !lingers) {
            int size = route.zones().size();
            int next = route.zones().indexOf(route.zone()) + 1 + Math.floorMod(pilgrim.luck(), size - 1);
            commands.insert(self, HandOver.to(route.zones().get(next % size)));
        }
    }

    @Component
    @Replicated
    record Pilgrim(int id, int trips, long luck) {}

    @Component
    record Resting(int seenTrips) {}

    @Component
    record Pack(int pilgrim, int slot) {}

    @Component(sparse = true)
    record Blessed(int pilgrim) {}

    @Component
    @Relationship(despawnWithTarget = true)
    record LedBy(Entity pilgrim) {}

    @Component
    @LinkType
    record Carries(Entity pack, int weight) {}

    @Resource
    record Route(String zone, List<String> zones, int trips) {
        // An avatar's trip takes its client's time too.
        int tripsOf(int id) {
            return id >= FIRST_AVATAR ? trips / 2 : trips;
        }
    }

    @Resource
    record Diary(List<String> notes, List<String> refusals) {}

    @Message
    record Found(int id) {}

    @Message
    record Send(int id, HandOver request) {}

    @Message
    @ToServer
    record Note(@Sender int client, String text, int seenTrips) {}

    @Message
    @ToClients
    record Echo(@Recipients int client, String text) {}

    @QueryData
    interface Walker {
        Entity entity();

        Pilgrim pilgrim();

        Pilgrims_RestingMut resting();

        RngComponent dice();

        @Nullable
        Owner owner();
    }
}
