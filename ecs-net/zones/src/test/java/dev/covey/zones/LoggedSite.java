package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.failover.LoggedServer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A zone on several nodes, over a log in memory. An entry takes a few ticks to commit, and those of a leader that dies may never. */
final class LoggedSite extends Site {
    static final int NODES = 2;

    private static final long TICK_NANOS = 1_000_000_000 / 60 + 1;
    private static final int SNAPSHOT_ENTRIES = 150;

    private final Map<Integer, Member> members = new TreeMap<>();
    private final ArrayDeque<byte[]> proposed = new ArrayDeque<>();
    private final List<byte[]> sinceSnapshot = new ArrayList<>();
    private byte @Nullable [] snapshot;
    private @Nullable Member leader;

    LoggedSite(Realm realm, String zone) {
        super(realm, zone);
    }

    @Override
    void tick() {
        List<Member> running = running();
        if (leader == null && !running.isEmpty() && realm.random.nextInt(10) == 0) {
            leader = running.get(realm.random.nextInt(running.size()));
            leader.world.lead(proposed::add);
        }
        running.forEach(member -> member.world.update(TICK_NANOS));
        commit(Math.max(0, proposed.size() - realm.random.nextInt(4)));
        if (sinceSnapshot.size() >= SNAPSHOT_ENTRIES && !running.isEmpty()) {
            requireAlike();
            snapshot = running.get(0).world.snapshot();
            sinceSnapshot.clear();
        }
    }

    @Override
    void kill() {
        if (leader != null) {
            leader.isRunning = false;
            leader = null;
            commit(realm.random.nextInt(proposed.size() + 1));
            proposed.clear();
        }
    }

    @Override
    void revive() {
        for (int number = 0; number < NODES; number++) {
            Member old = members.get(number);
            if (old == null || !old.isRunning) {
                Optional.ofNullable(old).ifPresent(dead -> dead.node.close());
                members.put(number, new Member(new Node(number, gateway -> gateway)));
            }
        }
    }

    @Override
    Optional<Node> serving() {
        return Optional.ofNullable(leader)
                .filter(member -> member.world.isServing())
                .map(member -> member.node);
    }

    @Override
    public void close() {
        requireAlike();
        members.values().forEach(member -> member.node.close());
    }

    private void commit(int entries) {
        for (int i = 0; i < entries; i++) {
            byte[] entry = proposed.remove();
            sinceSnapshot.add(entry);
            running().forEach(member -> member.apply(entry));
        }
    }

    private void requireAlike() {
        assertThat(running().stream().map(member -> member.world.digest()).distinct())
                .as("the digests of %s", zone)
                .hasSizeLessThan(2);
    }

    private List<Member> running() {
        return members.values().stream().filter(member -> member.isRunning).toList();
    }

    private final class Member {
        final Node node;
        final LoggedServer world;
        boolean isRunning = true;

        Member(Node node) {
            this.node = node;
            world = LoggedServer.of(node.app);
            if (snapshot != null) {
                world.load(snapshot);
            }
            node.record();
            sinceSnapshot.forEach(this::apply);
        }

        void apply(byte[] entry) {
            world.apply(entry);
            assertThat(world.failure()).isEmpty();
        }
    }
}
