package dev.covey.examples.arena.trial;

import dev.covey.cluster.LocalCluster;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The arena on node processes, with bots that play through whatever is done to those. Closing it leaves nothing behind. */
public final class Trial implements AutoCloseable {
    public static final int MEMBERS = 3;

    private static final Duration SETTLING = Duration.ofMillis(500);
    private static final Duration LAST_RECEIPTS = Duration.ofSeconds(20);

    final LocalCluster cluster;
    final Testimony testimony = new Testimony();

    private final int members;
    private final int bots;
    private final Witnesses witnesses;
    private final Map<Integer, String> lastChecks = new HashMap<>();

    /** Starts three nodes and the bots, and waits until all of those play. */
    public static Trial start(int bots) {
        return new Trial(TrialNode.class, MEMBERS, bots, cluster -> {});
    }

    Trial(Class<?> node, int members, int bots, Consumer<LocalCluster> setup) {
        this.members = members;
        this.bots = bots;
        // A restarted node shares the machine with the others, and the optimising compiler would take a core from them.
        cluster = new LocalCluster(members, node)
                .jvmFlags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");
        List<Integer> ports =
                members().mapToObj(member -> cluster.gamePort(member, 0)).toList();
        try {
            setup.accept(cluster);
            String folder = String.valueOf(cluster.folder(0).getParent());
            long pid = ProcessHandle.current().pid();
            cluster.startAll(member -> List.of("" + ports.get(member), "" + bots, folder, "" + pid));
            if (members > 1) {
                cluster.awaitHealthy();
            }
        } catch (RuntimeException e) {
            cluster.close();
            throw e;
        }
        witnesses = new Witnesses(bots, ports, testimony);
        try {
            awaitPlay();
            witnesses.sendNotes(true);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Lets the bots play, and meanwhile compares the nodes' digests. */
    public void play(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        // In slices, as one wait is limited by the cluster's patience.
        while (System.nanoTime() - end < 0) {
            long slice = Math.min(end - System.nanoTime(), SETTLING.toNanos()) + System.nanoTime();
            compareDigests();
            await("time to pass", () -> System.nanoTime() - slice >= 0);
        }
    }

    /** Kills the leader with SIGKILL, and starts it again once the bots play on another. Returns which member it was. */
    public int killLeader() {
        int leader = cluster.awaitHealthy();
        kill(leader);
        return leader;
    }

    /** Returns the longest that a bot has gone without state since the last call. */
    public long takeLongestGapMillis() {
        return testimony.takeLongestGapMillis();
    }

    /** Waits for the last receipts, and checks all that the bots have seen. */
    public Verdict finish() {
        witnesses.sendNotes(false);
        play(SETTLING);
        long start = System.nanoTime();
        await("the last receipts", () -> testimony.isAnswered() || System.nanoTime() - start > LAST_RECEIPTS.toNanos());
        awaitPlay();
        if (members > 1) {
            await("a digest from each node at one place", () -> {
                compareDigests();
                return members().mapToObj(lastChecks::get).distinct().count() == 1;
            });
        }
        return testimony.verdict();
    }

    @Override
    public void close() {
        try (cluster) {
            witnesses.close();
        }
    }

    void kill(int member) {
        cluster.kill(member);
        awaitPlay();
        cluster.start(member);
    }

    /** Waits until every bot is shown something that was not already on its way. */
    void awaitPlay() {
        long settled = System.nanoTime() + SETTLING.toNanos();
        await("the bots to play", () -> testimony.allSawSince(bots, settled));
    }

    IntStream members() {
        return IntStream.range(0, members);
    }

    private void await(String what, BooleanSupplier condition) {
        cluster.await(what, () -> {
            witnesses.requireAlive();
            return condition.getAsBoolean();
        });
    }

    private void compareDigests() {
        members().filter(cluster::isRunning).forEach(member -> {
            Map<String, String> health = cluster.health(member);
            String check = health.get("check");
            String digest = health.get("world." + TrialNode.WORLD + ".digest");
            if (check != null && digest != null && !check.equals(lastChecks.put(member, check))) {
                testimony.digest(check, digest);
            }
        });
    }
}
