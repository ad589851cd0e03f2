package game;

import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import dev.covey.net.patch.Patches;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;

/** Touches what a shrinker could break in the inspector and in patches. */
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
