package dev.covey.zones;

import static dev.covey.zones.Realm.Kind.LOGGED;
import static dev.covey.zones.Realm.Kind.SAVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.World;
import dev.covey.net.LinkQuality;
import dev.covey.zones.Pilgrims.Pilgrim;
import dev.covey.zones.Pilgrims.Walker;
import dev.covey.zones.Realm.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Pilgrims and players walk between three zones over a bad network, while zones and clients are killed at random ticks. The long mode is
 * -Dzones.handOvers=10000, which is for each seed, and -Dzones.seeds=N.
 */
class KillsTest {
    private static final int PILGRIMS = 25;
    private static final int PLAYERS = 4;
    private static final int TRIPS = Integer.getInteger("zones.handOvers", 500) / PILGRIMS;
    private static final List<Kind[]> WORLDS = List.of(
            new Kind[] {SAVED, SAVED, SAVED}, new Kind[] {LOGGED, LOGGED, LOGGED}, new Kind[] {LOGGED, SAVED, LOGGED});

    @TempDir
    Path folder;

    private int kills;
    private int restarts;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("zones.seeds", WORLDS.size()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachEntityExistsExactlyOnceAndItsPlayerFollows(long seed) {
        Kind[] kinds = WORLDS.get((int) (seed % WORLDS.size()));
        Realm realm = new Realm(seed, folder, TRIPS, kinds);
        // Clients are killed only where a zone can forget too, so that elsewhere every message is accounted for.
        boolean forgets = List.of(kinds).contains(SAVED);
        long handOvers;
        try (realm) {
            populate(realm.start());
            realm.network.quality(
                    LinkQuality.perfect().loss(0.1).duplicates(0.05).jitterTicks(2));
            for (int tick = 0; !allHaveArrived(realm); tick++) {
                assertThat(tick).as("ticks").isLessThan(5000 + 400 * TRIPS);
                disturb(realm, forgets);
                realm.tick();
                requireNoDoubles(realm);
            }
            realm.untilSettled();
            realm.until("the players see it", () -> realm.players.stream().allMatch(each -> each.hasMade(TRIPS / 2)));
            realm.run(120);
            handOvers = audit(realm);
            auditMessages(realm, forgets);
        }
        int replays = realm.sites.values().stream()
                .mapToInt(site -> site.verifiedReplays)
                .sum();
        assertThat(kills).isPositive();
        assertThat(replays).isGreaterThan(kills);
        System.out.printf(
                "seed=%d zones=%s handOvers=%d kills=%d clientRestarts=%d replays=%d ticks=%d%n",
                seed, List.of(kinds), handOvers, kills, restarts, replays, realm.network.ticks());
    }

    // The first departure saves an avatar, and its player's number with it.
    private static void populate(Realm realm) {
        for (int i = 0; i < PLAYERS; i++) {
            realm.join(i < 2 ? "account " + i : "");
        }
        IntStream.range(0, PILGRIMS).forEach(id -> realm.west().app().send(new Pilgrims.Found(id)));
        realm.until("all are durable", () -> received(realm) > 0);
        assertThat(received(realm)).as("hand-overs before the kills begin").isLessThanOrEqualTo(PILGRIMS);
    }

    private static long received(Realm realm) {
        return realm.sites.values().stream()
                .flatMap(site -> site.gateway().neighbours().stream())
                .mapToLong(NeighbourStatus::received)
                .sum();
    }

    private void disturb(Realm realm, boolean killsClients) {
        for (Site site : realm.sites.values()) {
            if (site.isServing() && realm.random.nextInt(120) == 0) {
                site.kill();
                kills++;
            } else if (realm.random.nextInt(20) == 0) {
                site.revive();
            }
        }
        for (Player player : realm.players) {
            if (killsClients && realm.random.nextInt(400) == 0) {
                player.restart();
                restarts++;
            }
            if (realm.random.nextInt(player.isFrozen ? 40 : 300) == 0) {
                player.isFrozen = !player.isFrozen;
            }
            if (!player.isFrozen && realm.random.nextInt(5) == 0) {
                player.speak();
            }
        }
    }

    // A saved zone may show an arrival that a kill then takes back, so this also ends the kills.
    private static boolean allHaveArrived(Realm realm) {
        long finished = realm.sites.values().stream()
                .flatMap(site -> site.pilgrims().stream())
                .filter(pilgrim -> pilgrim.trips() == tripsOf(pilgrim))
                .count();
        if (finished < PILGRIMS + PLAYERS) {
            return false;
        }
        realm.forEachSite(Site::revive);
        realm.players.forEach(player -> player.isFrozen = false);
        return true;
    }

    private static void requireNoDoubles(Realm realm) {
        Set<Integer> ids = new HashSet<>();
        realm.forEachSite(site -> site.pilgrims().forEach(pilgrim -> {
            if (!ids.add(pilgrim.id())) {
                throw new AssertionError(pilgrim + " is in " + realm.placesOf(pilgrim.id()));
            }
        }));
    }

    // Returns the number of hand-overs.
    private static long audit(Realm realm) {
        List<Pilgrim> all = new ArrayList<>();
        long received = 0;
        for (Site site : realm.sites.values()) {
            World world = site.world();
            world.query(Walker.class).entities().forEach(entity -> Pilgrims.audit(world, entity));
            assertThat(world.entityCount()).isEqualTo(4 * site.pilgrims().size());
            assertThat(site.diary().refusals()).isEmpty();
            all.addAll(site.pilgrims());
            for (NeighbourStatus status : site.gateway().neighbours()) {
                assertThat(status.conflict()).isEmpty();
                received += status.received();
            }
        }
        assertThat(all).hasSize(PILGRIMS + PLAYERS).allMatch(pilgrim -> pilgrim.trips() == tripsOf(pilgrim));
        assertThat(all.stream().map(Pilgrim::id)).doesNotHaveDuplicates();
        assertThat(received).isEqualTo(all.stream().mapToInt(Pilgrim::trips).sum());
        for (int i = 0; i < PLAYERS; i++) {
            Site site =
                    realm.sites.get(realm.placesOf(Pilgrims.FIRST_AVATAR + i).get(0));
            Player player = realm.players.get(i);
            assertThat(player.avatar().orElseThrow().id()).isEqualTo(Pilgrims.FIRST_AVATAR + i);
            assertThat(player.seen())
                    .containsExactlyInAnyOrderElementsOf(
                            site.pilgrims().stream().map(Pilgrim::id).toList());
        }
        return received;
    }

    private static void auditMessages(Realm realm, boolean mayForget) {
        List<String> heard = new ArrayList<>();
        List<String> echoed = new ArrayList<>();
        for (Site site : realm.sites.values()) {
            heard.addAll(site.diary().notes());
            echoed.addAll(site.lost);
        }
        assertThat(heard).isNotEmpty().doesNotHaveDuplicates();
        for (Player player : realm.players) {
            assertThat(player.echoes).doesNotHaveDuplicates();
            echoed.addAll(player.echoes);
        }
        if (!mayForget) {
            Set<String> accounted = new HashSet<>(heard);
            realm.players.forEach(player -> accounted.addAll(player.lost));
            realm.players.forEach(player -> assertThat(accounted.containsAll(player.said))
                    .as("every note was heard or reported")
                    .isTrue());
            assertThat(new HashSet<>(echoed).containsAll(heard))
                    .as("every echo arrived or was reported")
                    .isTrue();
        }
    }

    private static int tripsOf(Pilgrim pilgrim) {
        return pilgrim.id() >= Pilgrims.FIRST_AVATAR ? TRIPS / 2 : TRIPS;
    }
}
