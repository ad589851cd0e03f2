package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Three nodes of the {@link Tavern} around a log in memory, with guests on a simulated network. A fourth node, the witness, applies every
 * entry as it is committed and is never disturbed. Each other node must have its digest after each entry.
 */
final class SimulatedCluster implements AutoCloseable {
    static final long TICK_NANOS = 16_666_666;
    static final int ELECTION_TICKS = 90;

    final SimulatedNetwork network;
    final List<Node> nodes = new ArrayList<>();
    final List<Guest> guests = new ArrayList<>();
    final List<byte[]> log = new ArrayList<>();
    final Node witness;
    final Map<Long, Tavern.Tab> history = new HashMap<>();
    final List<Object> lost = new ArrayList<>();
    int commitTicks;
    Node leader;

    private final ArrayDeque<Proposed> uncommitted = new ArrayDeque<>();
    private final List<Long> digests = new ArrayList<>();
    private final Consumer<ServerPlugin> options;
    private final Consumer<App> setup;

    SimulatedCluster() {
        this(1, plugin -> {}, app -> {});
    }

    SimulatedCluster(long seed, Consumer<ServerPlugin> options, Consumer<App> setup) {
        this.options = options;
        this.setup = setup;
        network = new SimulatedNetwork(seed);
        witness = new Node("witness");
        IntStream.range(0, 3).forEach(number -> nodes.add(new Node("node" + number)));
        elect(nodes.get(0));
    }

    Guest add(Consumer<ClientPlugin> clientOptions) {
        Guest guest = new Guest(this, clientOptions);
        guests.add(guest);
        return guest;
    }

    Guest join(String token) {
        Guest guest = add(plugin -> plugin.token(token));
        until(guest::isPlaying);
        return guest;
    }

    /** Makes a node the leader. Its predecessor finds out when it next runs, unless it is cut off. */
    void elect(Node next) {
        depose();
        leader = next;
        next.believesItLeads = true;
        next.server.lead(entry -> {
            if (leader == next) {
                uncommitted.add(new Proposed(entry, network.ticks() + commitTicks));
            }
        });
    }

    /** Leaves the cluster without a leader, and loses all that is uncommitted. */
    void depose() {
        leader = null;
        uncommitted.clear();
    }

    /** Commits the oldest entries that wait, as a new leader may without the old one ever knowing. */
    void commitEarly(int count) {
        for (int i = 0; i < count && !uncommitted.isEmpty(); i++) {
            commit(uncommitted.remove().entry);
        }
    }

    void loseOneEntry() {
        uncommitted.pollLast();
    }

    void commit(byte[] entry) {
        assertThat(entry.length).isLessThanOrEqualTo(LoggedServer.MAX_ENTRY_BYTES);
        log.add(entry);
        witness.server.apply(entry);
        digests.add(witness.server.digest());
        Tavern.Tab tab = witness.app.world().resource(Tavern.Tab.class);
        history.put(tab.tick(), tab);
    }

    void tick() {
        nodes.forEach(Node::update);
        while (!uncommitted.isEmpty() && uncommitted.element().dueTick <= network.ticks()) {
            commitEarly(1);
        }
        nodes.forEach(Node::catchUp);
        network.tick();
        guests.forEach(Guest::tick);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    /** Runs until something holds, and returns how many ticks that took. */
    int until(BooleanSupplier done) {
        int ticks = 0;
        while (!done.getAsBoolean()) {
            assertThat(++ticks).as("ticks waited").isLessThan(3000);
            tick();
        }
        return ticks;
    }

    /** Kills the leader without a word, and runs until the guests play on the next. */
    void failOver() {
        Node old = leader;
        old.isFrozen = true;
        depose();
        run(ELECTION_TICKS);
        old.restart();
        elect(nodes.get((nodes.indexOf(old) + 1) % nodes.size()));
        until(() -> leader.server.isServing()
                && guests.stream()
                        .allMatch(guest ->
                                guest.isPlaying() || guest.plugin.status() == ClientPlugin.Status.DISCONNECTED));
    }

    /** Returns a list that fills with the messages of a type that the committed ticks hold. */
    <M> List<M> committed(Class<M> type) {
        List<M> all = new ArrayList<>();
        witness.server.onSent(type, all::add);
        return all;
    }

    @Override
    public void close() {
        guests.forEach(guest -> guest.app.close());
        nodes.forEach(node -> node.app.close());
        witness.app.close();
    }

    final class Node {
        final String name;
        ServerTransport transport;
        ServerPlugin plugin;
        App app;
        LoggedServer server;
        boolean isFrozen;
        boolean isCutOff;

        private boolean believesItLeads;
        private int applied;
        private byte[] snapshot;
        private int snapshotAt;

        Node(String name) {
            this.name = name;
            start();
        }

        void takeSnapshot() {
            snapshot = server.snapshot();
            snapshotAt = applied;
        }

        /** Ends the process with no goodbye, and starts another from the last snapshot. */
        void restart() {
            transport.close();
            app.close();
            if (leader == this) {
                depose();
            }
            start();
            if (snapshot != null) {
                server.load(snapshot);
            }
            applied = snapshotAt;
            isFrozen = false;
            believesItLeads = false;
        }

        private void start() {
            transport = network.listen(name);
            plugin = new ServerPlugin(transport);
            if (name.equals("witness")) {
                plugin.onLost((client, message) -> lost.add(message));
            }
            options.accept(plugin);
            app = Tavern.server(plugin);
            setup.accept(app);
            server = LoggedServer.of(app);
        }

        private void update() {
            if (!isFrozen) {
                server.update(TICK_NANOS);
            }
        }

        private void catchUp() {
            if (isFrozen || isCutOff) {
                return;
            }
            while (applied < log.size()) {
                server.apply(log.get(applied));
                assertThat(server.digest())
                        .as("%s after entry %d", name, applied)
                        .isEqualTo(digests.get(applied));
                applied++;
            }
            if (believesItLeads && leader != this) {
                believesItLeads = false;
                server.follow();
            }
        }
    }

    private static final class Proposed {
        final byte[] entry;
        final long dueTick;

        Proposed(byte[] entry, long dueTick) {
            this.entry = entry;
            this.dueTick = dueTick;
        }
    }
}
