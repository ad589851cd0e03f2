package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.failover.LoggedServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Three nodes of one game around a log in memory, which commits when it is told to. */
final class NodeTrio implements AutoCloseable {
    private final IntFunction<App> game;
    private final List<App> apps = new ArrayList<>();
    private final List<LoggedServer> nodes = new ArrayList<>();
    private final List<byte[]> log = new ArrayList<>();
    private final List<byte[]> uncommitted = new ArrayList<>();
    private byte[] snapshot;
    private int leader;

    NodeTrio(IntFunction<App> game) {
        this.game = game;
        for (int number = 0; number < 3; number++) {
            apps.add(game.apply(number));
            nodes.add(LoggedServer.of(apps.get(number)));
        }
        takeSnapshot(0);
        elect(0);
    }

    List<App> apps() {
        return apps;
    }

    App leader() {
        return apps.get(leader);
    }

    /** Loses all that is uncommitted. */
    void elect(int next) {
        nodes.get(leader).follow();
        uncommitted.clear();
        leader = next;
        nodes.get(next).lead(uncommitted::add);
        commit();
    }

    /** Runs a frame on every node, and commits what the leader proposed in the frame before. */
    void update(long nanos) {
        commit();
        nodes.forEach(node -> node.update(nanos));
    }

    void commit() {
        for (byte[] entry : uncommitted) {
            log.add(entry);
            nodes.forEach(node -> node.apply(entry));
        }
        uncommitted.clear();
        assertThat(nodes.stream().map(LoggedServer::digest).distinct()).hasSize(1);
        assertThat(nodes.get(0).failure()).isEmpty();
    }

    /** Takes one node's snapshot for all, and prunes the log. */
    void takeSnapshot(int number) {
        snapshot = nodes.get(number).snapshot();
        log.clear();
    }

    void restart(int number) {
        apps.get(number).close();
        apps.set(number, game.apply(number));
        nodes.set(number, LoggedServer.of(apps.get(number)));
        nodes.get(number).load(snapshot);
        log.forEach(nodes.get(number)::apply);
    }

    /** Does something to the cluster, which always ends in an election. */
    void disturb(Random random) {
        switch (random.nextInt(4)) {
            case 0 -> takeSnapshot(random.nextInt(3));
            case 1 -> restart(random.nextInt(3));
            case 2 -> IntStream.range(0, 3).forEach(this::restart);
            default ->
                apps.get(random.nextInt(3)).threads(1 + random.nextInt(3)).parallelThreshold(Duration.ZERO);
        }
        elect(random.nextInt(3));
    }

    @Override
    public void close() {
        apps.forEach(App::close);
    }
}
