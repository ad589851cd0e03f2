package dev.covey.probe;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.platform.Platform;
import dev.covey.ecs.save.Saves;
import dev.covey.net.ClientPlugin;
import dev.covey.net.patch.Patches;
import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.Protocol;
import dev.covey.netty.Trust;
import dev.covey.probe.Salvage.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.list.primitive.ImmutableIntList;

/** Runs the probe, and then what it leaves out: files, each library that Covey uses, and real sockets. */
public final class AndroidProbe {
    private static final String HOST = "127.0.0.1";
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);
    private static final Map<String, String> ASSETS = Map.of(
            "ship.yaml",
            "prefabs: {ship: {components: {Route: {ports: [1, 2]}}}}",
            "ferry.json",
            "{\"prefabs\": {\"ferry\": {\"extends\": \"ship\", \"components\": {\"Position\": {\"x\": 3, \"y\": 4}}}}}");

    private AndroidProbe() {}

    @Component
    record Route(ImmutableIntList ports) {}

    /** Takes the folder of the JVM's files, the server's certificate, and the line that {@link LoopbackServer} printed. */
    public static void main(String[] args) throws IOException {
        require(!Platform.isJvm(), "The JVM's halves of the seams are in use.");
        Log.named("dev.covey.probe").debug(() -> "The portable log links.");
        ProbeMain.main(args);
        spawnFromAssetsAndSave();
        patch();
        connect(Paths.get(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]), args[4]);
    }

    private static void spawnFromAssetsAndSave() {
        DefinitionSource assets = DefinitionSource.streams(
                "assets",
                ASSETS.keySet(),
                file -> new ByteArrayInputStream(ASSETS.get(file).getBytes(StandardCharsets.UTF_8)));
        Path file = Paths.get("ferry.covey");
        try (App app = new App().addPlugins(DefinitionsPlugin.of(assets));
                App loaded = new App().addPlugins(DefinitionsPlugin.of(assets))) {
            app.tick();
            Entity ferry = app.world().resource(Definitions.class).prefab("ferry").spawn(app.world());
            Saves.write(app, file);
            Saves.load(loaded, file);
            require(loaded.world().get(ferry, Position.class).equals(new Position(3, 4)), "The ferry has moved.");
            require(loaded.world().get(ferry, Route.class).ports().equals(IntLists.immutable.of(1, 2)), "The route differs.");
        }
    }

    private static void patch() throws IOException {
        byte[] save = Files.readAllBytes(Paths.get("probe.covey"));
        byte[] replay = Files.readAllBytes(Paths.get("probe.replay"));
        require(Arrays.equals(Patches.apply(save, Patches.make(save, replay)), replay), "The patch is wrong.");
    }

    private static void connect(Path certificate, int plainPort, int securePort, String fingerprint) {
        Trust authority = Trust.authorities(certificate);
        expect("joined", Protocol.PLAIN_WEBSOCKET.connect(HOST, plainPort));
        expect("joined", Protocol.WEBSOCKET.connect(HOST, securePort, Trust.fingerprint(fingerprint)));
        expect("joined", Protocol.WEBSOCKET.connect(HOST, securePort, authority));
        expect("not the pinned one", Protocol.WEBSOCKET.connect(HOST, securePort, Trust.fingerprint("0".repeat(64))));
        expect("certificate is not trusted", Protocol.WEBSOCKET.connect("localhost", securePort, authority));
        expect("certificate is not trusted", Protocol.WEBSOCKET.connect(HOST, securePort));
        try {
            Protocol.QUIC.connect(HOST, securePort).close();
            require(false, "QUIC was not refused.");
        } catch (UnsupportedOperationException refusal) {
            require(refusal.getMessage().contains("Use Protocol.WEBSOCKET"), refusal.getMessage());
        }
    }

    private static void expect(String expected, ClientTransport transport) {
        String outcome = join(transport);
        require(outcome.contains(expected), "Expected \"" + expected + "\", but: " + outcome);
    }

    /** Returns "joined" once the server's ships have arrived, or else why they have not. */
    private static String join(ClientTransport transport) {
        ClientPlugin client = new ClientPlugin(transport).reconnects(false);
        try (App app = Salvage.shared().addPlugins(client)) {
            for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE_NANOS; ) {
                app.tick();
                if (app.world().entities().stream().anyMatch(each -> app.world().has(each, Position.class))) {
                    return "joined";
                } else if (client.closeReason().isPresent()) {
                    return client.closeReason().get();
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(16));
            }
        }
        return "nothing arrived";
    }

    private static void require(boolean condition, String failure) {
        if (!condition) {
            throw new IllegalStateException(failure);
        }
    }
}
