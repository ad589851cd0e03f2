package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.World;
import dev.covey.net.transport.ClientTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A server and its clients on a simulated network. */
final class Rig implements AutoCloseable {
    final SimulatedNetwork network;
    final ServerPlugin serverPlugin;
    final App server;
    final World world;
    final List<Player> players = new ArrayList<>();

    Rig() {
        this(1, plugin -> {});
    }

    Rig(Consumer<ServerPlugin> options) {
        this(1, options);
    }

    Rig(long seed, Consumer<ServerPlugin> options) {
        network = new SimulatedNetwork(seed);
        serverPlugin = new ServerPlugin(network.listen());
        options.accept(serverPlugin);
        server = new App().threads(1).addPlugins(serverPlugin);
        world = server.world();
    }

    /** Adds a client, which is not connected yet. */
    Player add(Consumer<ClientPlugin> options) {
        ClientTransport transport = network.connect();
        ClientPlugin plugin = new ClientPlugin(transport);
        options.accept(plugin);
        Player player = new Player(new App().threads(1).addPlugins(plugin), plugin, transport);
        players.add(player);
        return player;
    }

    Player join() {
        return join(plugin -> {});
    }

    Player join(Consumer<ClientPlugin> options) {
        Player player = add(options);
        until(() -> player.plugin.status() == ClientPlugin.Status.CONNECTED);
        return player;
    }

    void tick() {
        server.tick();
        network.tick();
        players.forEach(player -> player.app.tick());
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
            assertThat(++ticks).as("ticks waited").isLessThan(5000);
            tick();
        }
        return ticks;
    }

    /** Returns how many bytes the server sends in some ticks. */
    long bytesOver(int ticks) {
        long before = network.bytesSentToClients();
        run(ticks);
        return network.bytesSentToClients() - before;
    }

    @Override
    public void close() {
        players.forEach(player -> player.app.close());
        server.close();
    }

    /** Returns a list that fills with an app's messages of one type whenever it is asked. */
    static <M> Supplier<List<M>> heard(App app, Class<M> type) {
        MessageReader<M> reader = app.pluginAccess().messages(type);
        List<M> all = new ArrayList<>();
        return () -> {
            reader.forEach(all::add);
            return all;
        };
    }

    record Player(App app, ClientPlugin plugin, ClientTransport transport) {
        World world() {
            return app.world();
        }

        int id() {
            return plugin.id().orElseThrow();
        }

        <C> boolean holds(Entity entity, C value) {
            return world().find(entity, value.getClass()).filter(value::equals).isPresent();
        }
    }
}
