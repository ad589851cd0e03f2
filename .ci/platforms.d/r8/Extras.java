package game;

import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.patch.Patches;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import dev.covey.net.peer.PeerStats;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Touches what a shrinker could break in the inspector, in a peer's figures and in patches. */
public final class Extras {
    private Extras() {}

    public static void main(String[] args) {
        InspectorPlugin inspector = InspectorPlugin.onPort(0).announcingTo(address -> {});
        try (App app = new App().addPlugins(inspector)) {
            System.out.println("page=" + read(inspector.address()).contains("<title>Covey"));
            CompletableFuture<String> status =
                    CompletableFuture.supplyAsync(() -> read(inspector.address().resolve("api/status")));
            while (!status.isDone()) {
                app.update(0);
            }
            System.out.println("status=" + status.join().contains("\"paused\""));
        }
        SimulatedNetwork network = new SimulatedNetwork(1);
        PeerPlugin peer = PeerPlugin.founder(
                PeerOptions.of(2, Expedition.Orders.class), 0, network.listen("me"), other -> network.connect("you"));
        System.out.println("stats=" + peer.stats() + new PeerStats.Neighbor(1, Duration.ZERO, 0, 2, 3));
        byte[] old = {1, 2, 3};
        System.out.println("patched=" + Patches.apply(old, Patches.make(old, new byte[] {1, 7, 3}))[1]);
    }

    private static String read(URI address) {
        try (InputStream in = address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
