package dev.covey.examples.arena.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.covey.cluster.LocalCluster;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The arena on three processes that are killed, frozen and run out of disk. Only the long mode holds them to a time. */
class ClusterFaultsTest {
    private static final boolean IS_LONG = Boolean.getBoolean("cluster.long");
    private static final int BOTS = IS_LONG ? 8 : 2;
    private static final int KILLS = IS_LONG ? 20 : 1;
    private static final Duration FREEZE = Duration.ofSeconds(IS_LONG ? 10 : 1);
    private static final long MAX_GAP_MILLIS = IS_LONG ? 3000 : Long.MAX_VALUE;
    // The mount is private to the process, and ends with it.
    private static final String[] ON_SMALL_DISK = {
        "unshare",
        "-Urm",
        "sh",
        "-c",
        "mkdir -p \"$COVEY_FOLDER\" && mount -t tmpfs -o size=400m none \"$COVEY_FOLDER\" && exec \"$@\"",
        "sh"
    };

    @Test
    void killsOfLeadersAndFollowersAndThenOfAllLoseNothing() throws IOException {
        try (Trial trial = new Trial(HaltingNode.class, Trial.MEMBERS, BOTS, cluster -> {})) {
            LocalCluster cluster = trial.cluster;
            List<Long> gaps = new ArrayList<>();
            for (int kill = 0; kill < KILLS; kill++) {
                int leader = cluster.awaitHealthy();
                int victim = kill % 2 == 0 ? leader : (leader + 1) % Trial.MEMBERS;
                boolean amidSnapshot = kill % 5 < 2;
                if (amidSnapshot) {
                    Path request = Files.createFile(HaltingNode.request(cluster.folder(victim)));
                    cluster.await("a snapshot", () -> Files.notExists(request));
                }
                trial.kill(victim);
                gaps.add(trial.takeLongestGapMillis());
                System.out.println("leader=" + (victim == leader) + " amid_snapshot=" + amidSnapshot + " gap_ms="
                        + gaps.get(kill));
            }
            cluster.awaitHealthy();
            gaps.add(trial.takeLongestGapMillis());
            trial.members().forEach(member -> cluster.process(member).destroyForcibly());
            trial.members().forEach(cluster::kill);
            trial.members().forEach(cluster::start);
            trial.awaitPlay();
            System.out.println("all three: gap_ms=" + trial.takeLongestGapMillis());
            requireOneHistory(trial);
            assertThat(gaps).allMatch(gap -> gap <= MAX_GAP_MILLIS);
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLeaderThatWasFrozenMakesNoSecondHistory() throws IOException {
        try (Trial trial = Trial.start(BOTS)) {
            int leader = trial.cluster.awaitHealthy();
            long pid = trial.cluster.process(leader).pid();
            assertThat(succeeds("sh", "-c", "kill -STOP " + pid)).isTrue();
            trial.play(FREEZE);
            trial.awaitPlay();
            assertThat(succeeds("sh", "-c", "kill -CONT " + pid)).isTrue();
            trial.cluster.await(
                    "it to follow",
                    () -> "follower".equals(trial.cluster.health(leader).get("role")));
            requireOneHistory(trial);
            long gap = trial.takeLongestGapMillis();
            System.out.println("frozen: gap_ms=" + gap);
            assertThat(gap).isLessThanOrEqualTo(MAX_GAP_MILLIS);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskStopsThatNodeAloneWithAClearError() throws IOException {
        assumeTrue(
                succeeds("sh", "-c", "unshare -Urm mount -t tmpfs none /mnt"),
                "this system lets no process mount a file system of its own");
        try (Trial trial = new Trial(
                TrialNode.class,
                Trial.MEMBERS,
                BOTS,
                cluster -> Stream.of(0, 1, 2).forEach(member -> cluster.wrap(member, ON_SMALL_DISK)))) {
            LocalCluster cluster = trial.cluster;
            for (int round = 0; round < (IS_LONG ? 4 : 1); round++) {
                int full = (cluster.awaitHealthy() + round % 2) % Trial.MEMBERS;
                List<String> before = trial.members().mapToObj(cluster::output).toList();
                fillDisk(cluster, full);
                assertThat(cluster.awaitExit(full)).as(cluster.output(full)).isOne();
                trial.awaitPlay();
                trial.members().forEach(member -> {
                    String news =
                            cluster.output(member).substring(before.get(member).length());
                    assertThat(news.contains("is full: it has")).as(news).isEqualTo(member == full);
                    assertThat(cluster.isRunning(member)).isEqualTo(member != full);
                });
                System.out.println("full disk: gap_ms=" + trial.takeLongestGapMillis());
                cluster.start(full); // On a new, empty disk.
            }
            requireOneHistory(trial);
        }
    }

    private static void fillDisk(LocalCluster cluster, int member) throws IOException {
        Path filler = Path.of("/proc/" + cluster.process(member).pid() + "/root" + cluster.folder(member), "filler");
        byte[] block = new byte[1 << 20];
        try (OutputStream out = Files.newOutputStream(filler)) {
            assertThatIOException().isThrownBy(() -> {
                for (int mebibytes = 0; mebibytes < 400; mebibytes++) {
                    out.write(block);
                }
            });
        }
    }

    private static void requireOneHistory(Trial trial) {
        trial.cluster.awaitHealthy();
        Verdict verdict = trial.finish();
        System.out.println(verdict);
        assertThat(verdict.isClean()).as("%s", verdict).isTrue();
        assertThat(verdict.sent()).isPositive();
        trial.members()
                .forEach(member -> assertThat(trial.cluster.awaitHealth(member)).containsEntry("disputed", "0"));
    }

    private static boolean succeeds(String... command) throws IOException {
        return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
    }
}
