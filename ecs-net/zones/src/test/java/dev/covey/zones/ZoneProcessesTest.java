package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.LocalCluster;
import dev.covey.net.ClientPlugin;
import dev.covey.netty.Protocol;
import dev.covey.zones.Pilgrims.Pilgrim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two zones on Aeron, in processes of their own on loopback. Their leaders get SIGKILL in turn, while pilgrims and a player walk between
 * them. The long mode is -Dzones.nodes=3 -Dzones.kills=6.
 */
class ZoneProcessesTest {
    private static final int NODES = Integer.getInteger("zones.nodes", 1);
    private static final int KILLS = Integer.getInteger("zones.kills", 2);
    private static final int HAND_OVERS_PER_KILL = 100;
    private static final int PLAYERS_PORT = 0;
    private static final int GATEWAY_PORT = 1;

    @Test
    void eachEntityExistsExactlyOnceAndItsPlayerFollows(@TempDir Path folder) throws IOException {
        Path halt = folder.resolve("halt");
        List<Path> folders = new ArrayList<>();
        List<Process> processes = new ArrayList<>();
        try (LocalCluster west = cluster();
                LocalCluster east = cluster();
                Player player = new Player("ann", () -> client(west).token("ann"))) {
            west.startAll(node -> arguments("west", west, node, "east", east, halt));
            east.startAll(node -> arguments("east", east, node, "west", west, halt));
            for (int kill = 0; kill < KILLS; kill++) {
                LocalCluster victim = kill % 2 == 0 ? east : west;
                awaitProgress(victim, player);
                await(victim, player, "healthy nodes", () -> isHealthy(victim));
                int leader = victim.awaitLeader();
                victim.kill(leader);
                victim.start(leader);
            }
            awaitProgress(west, player);
            Files.createFile(halt);
            await(west, player, "all to stand still", () -> Census.of(west).isAtRestWith(Census.of(east)));

            audit(Census.of(west), Census.of(east), player, west);
            for (LocalCluster cluster : List.of(west, east)) {
                folders.add(cluster.folder(0).getParent());
                IntStream.range(0, NODES).mapToObj(cluster::process).forEach(processes::add);
            }
        }
        assertThat(folders).noneMatch(Files::exists);
        assertThat(processes).noneMatch(Process::isAlive);
    }

    private static void audit(Census west, Census east, Player player, LocalCluster waiter) {
        List<Pilgrim> all = Stream.concat(west.pilgrims().stream(), east.pilgrims().stream())
                .toList();
        assertThat(all.stream().map(Pilgrim::id))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.concat(IntStream.range(0, ZoneNode.PILGRIMS), IntStream.of(Pilgrims.FIRST_AVATAR))
                                .boxed()
                                .toList());
        assertThat(west.pilgrims()).allMatch(pilgrim -> pilgrim.trips() % 2 == 0);
        assertThat(all.stream().mapToLong(Pilgrim::trips).sum()).isEqualTo(west.received() + east.received());
        assertThat(west.conflict() || east.conflict()).isFalse();
        int trips = all.stream()
                .filter(pilgrim -> pilgrim.id() == Pilgrims.FIRST_AVATAR)
                .mapToInt(Pilgrim::trips)
                .sum();
        await(waiter, player, "the player to see the avatar", () -> player.hasMade(trips));
        assertThat(player.echoes).isNotEmpty().doesNotHaveDuplicates();
        System.out.printf(
                "nodes=%d kills=%d handOvers=%d playerTrips=%d%n",
                2 * NODES, KILLS, west.received() + east.received(), trips);
    }

    // The avatar moves on only once its player has seen it in a zone.
    private static void awaitProgress(LocalCluster zone, Player player) {
        await(zone, player, "an avatar", () -> player.avatar().isPresent());
        int trips = player.avatar().orElseThrow().trips() + 2;
        await(
                zone,
                player,
                "the player's trips",
                () -> player.avatar().filter(avatar -> avatar.trips() >= trips).isPresent());
        long received = Census.of(zone).received() + HAND_OVERS_PER_KILL;
        await(zone, player, "hand-overs", () -> Census.of(zone).received() >= received);
    }

    private static void await(LocalCluster zone, Player player, String what, BooleanSupplier condition) {
        zone.await(what, () -> {
            if (player.avatar().isPresent()) {
                player.speak();
            }
            player.tick();
            return condition.getAsBoolean();
        });
    }

    private static boolean isHealthy(LocalCluster zone) {
        return IntStream.range(0, NODES)
                .allMatch(node -> Boolean.parseBoolean(zone.health(node).get("healthy")));
    }

    private static LocalCluster cluster() {
        return new LocalCluster(NODES, ZoneNode.class).jvmFlags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    }

    private static ClientPlugin client(LocalCluster zone) {
        return new ClientPlugin(IntStream.range(0, NODES)
                .mapToObj(node -> Protocol.PLAIN_WEBSOCKET.connect("127.0.0.1", zone.gamePort(node, PLAYERS_PORT)))
                .toList());
    }

    private static List<String> arguments(
            String zone, LocalCluster own, int node, String neighbour, LocalCluster other, Path halt) {
        return List.of(
                zone,
                Integer.toString(own.gamePort(node, PLAYERS_PORT)),
                Integer.toString(own.gamePort(node, GATEWAY_PORT)),
                neighbour,
                addresses(other, GATEWAY_PORT),
                addresses(other, PLAYERS_PORT),
                halt.toString());
    }

    private static String addresses(LocalCluster zone, int port) {
        return IntStream.range(0, NODES)
                .mapToObj(node -> "127.0.0.1:" + zone.gamePort(node, port))
                .collect(Collectors.joining(","));
    }

    /** What a zone had in the latest tick that one of its nodes has printed. */
    private record Census(
            long tick, boolean halted, long sent, long received, boolean conflict, List<Pilgrim> pilgrims) {
        static Census of(LocalCluster zone) {
            return IntStream.range(0, NODES)
                    .mapToObj(zone::output)
                    .flatMap(output -> output
                            .lines()
                            .filter(line -> line.startsWith(ZoneNode.CENSUS) && line.endsWith(" ."))
                            .reduce((earlier, later) -> later)
                            .stream())
                    .map(Census::parse)
                    .max(Comparator.comparingLong(Census::tick))
                    .orElse(new Census(0, false, 0, 0, false, List.of()));
        }

        boolean isAtRestWith(Census other) {
            return halted && other.halted && sent == other.received && other.sent == received;
        }

        private static Census parse(String line) {
            String[] words = line.split(" ", -1);
            List<Pilgrim> pilgrims = Stream.of(words[6].split(",", -1))
                    .filter(word -> !word.isEmpty())
                    .map(word -> word.split(":", -1))
                    .map(parts -> new Pilgrim(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), 0))
                    .toList();
            return new Census(
                    Long.parseLong(words[1]),
                    Boolean.parseBoolean(words[2]),
                    Long.parseLong(words[3]),
                    Long.parseLong(words[4]),
                    Boolean.parseBoolean(words[5]),
                    pilgrims);
        }
    }
}
