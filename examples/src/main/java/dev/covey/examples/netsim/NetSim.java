package dev.covey.examples.netsim;

import dev.covey.ecs.App;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Runs a scene on a server with clients, stops it, and reports the bytes and whether the mirrors are exact. */
public final class NetSim implements AutoCloseable {
    // Long enough for any loss that a connection survives.
    private static final int MAX_SETTLE_SECONDS = 60;
    private static final int REST_SECONDS = 2;

    private final Scene scene;
    private final SimulatedNetwork network;
    private final App server;
    private final Map<ClientPlugin, App> clients = new LinkedHashMap<>();

    public NetSim(Scene scene, int clientCount, double loss, long seed, ReusePolicy reuse) {
        this.scene = scene;
        network = new SimulatedNetwork(seed)
                .ticksPerSecond(scene.tickRate)
                .quality(LinkQuality.perfect().latencyTicks(scene.latencyTicks).loss(loss));
        server = scene.serve(seed, clientCount, new ServerPlugin(network.listen()))
                .reusePolicy(reuse);
        for (int i = 0; i < clientCount; i++) {
            ClientPlugin client = new ClientPlugin(network.connect());
            clients.put(client, new App().threads(1).addPlugins(client));
        }
    }

    /** Returns the figures by name, in the order to print them. */
    public Map<String, Number> run(int ticks) {
        server.world().insertResource(new Stopped());
        long connecting = waitUntil(
                () -> clients.keySet().stream().allMatch(client -> client.id().isPresent()), 1);
        server.world().removeResource(Stopped.class);
        Map<String, Number> figures = new LinkedHashMap<>();
        figures.put("connect_ticks", connecting);
        play(ticks, figures);

        server.world().insertResource(new Stopped());
        waitUntil(() -> audit().mismatches() == 0, scene.tickRate);
        long before = network.bytesSentToClients();
        IntStream.range(0, REST_SECONDS * scene.tickRate).forEach(i -> tick());
        figures.put(
                "kbit_per_s_at_rest",
                perClient(network.bytesSentToClients() - before) * Byte.SIZE / 1000 / REST_SECONDS);
        Audit audit = audit();
        figures.put("compared", audit.compared());
        figures.put("mismatches", audit.mismatches());
        return figures;
    }

    /** Returns the server's app, which has not started until {@link #run}. */
    public App server() {
        return server;
    }

    @Override
    public void close() {
        clients.values().forEach(App::close);
        server.close();
    }

    // The bytes of the handshake and of the first state count too.
    private void play(int ticks, Map<String, Number> figures) {
        long changed = 0;
        long bytesWhileMoving = 0;
        BodyChanges bodies = new BodyChanges(server.world());
        for (int i = 0; i < ticks; i++) {
            tick();
            int changedNow = bodies.sinceLastLook();
            changed += changedNow;
            bytesWhileMoving = changedNow > 0 ? network.bytesSentToClients() : bytesWhileMoving;
        }
        figures.put("bytes_to_clients", network.bytesSentToClients());
        figures.put("bytes_per_client_tick", perClient(network.bytesSentToClients()) / ticks);
        figures.put(
                "entities_per_client",
                perClient(clients.values().stream()
                        .mapToLong(app -> app.world().entityCount())
                        .sum()));
        if (changed > 0) {
            figures.put("bits_per_changed_body", perClient(bytesWhileMoving) * Byte.SIZE / changed);
        }
    }

    private long waitUntil(BooleanSupplier done, int ticksBetweenLooks) {
        long ticks = 0;
        do {
            IntStream.range(0, ticksBetweenLooks).forEach(i -> tick());
            ticks += ticksBetweenLooks;
        } while (!done.getAsBoolean() && ticks < (long) MAX_SETTLE_SECONDS * scene.tickRate);
        return ticks;
    }

    private void tick() {
        server.tick();
        network.tick();
        clients.values().forEach(App::tick);
    }

    private Audit audit() {
        return clients.entrySet().stream()
                .map(client -> Audit.of(
                        server.world(),
                        client.getValue().world(),
                        client.getKey().id().orElse(-1)))
                .reduce(Audit.NONE, Audit::plus);
    }

    private double perClient(long total) {
        return (double) total / clients.size();
    }
}
