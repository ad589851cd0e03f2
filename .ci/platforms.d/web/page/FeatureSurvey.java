package dev.covey.probe.page;

import static dev.covey.probe.page.Survey.show;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.StableName;
import dev.covey.ecs.Transient;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The features of Covey that the probe leaves out. */
final class FeatureSurvey {
    private enum Mood {
        @StableName("PEACEFUL")
        CALM
    }

    @Transient
    private static final class Cache {}

    private FeatureSurvey() {}

    static void print() {
        try (App app = Village.create().threads(4);
                App other = Village.create()) {
            tick(app, 20);
            Snapshot early = app.snapshot();
            tick(app, 20);
            byte[] save = save(app);
            Survey.print("village", app.digest() + " " + Arrays.hashCode(save));
            Saves.load(other, new ByteArrayInputStream(save));
            Survey.print("loaded", other.digest());
            Survey.print("differences", SaveContents.of(early).differences(SaveContents.of(app.snapshot()), 3));
            show("JSON", () -> {
                StringBuilder json = new StringBuilder();
                SaveContents.of(early).writeJson(json);
                return json.chars().filter(letter -> letter > '9').sum(); // JDKs differ in the digits of floats.
            });
            app.restore(early);
            Survey.print("restored", app.digest());
            Survey.print("scene", copyByScene(app, other));
            Survey.print("cut saves refused", countRefusals(other, save));
        }
        show("no replay", () -> Replay.read(new byte[40]));
        unlistedTypes();
        Survey.print("prediction", predict());
        Survey.print("peers", playAsPeers());
    }

    /** Classes for which the processor writes nothing. */
    private static void unlistedTypes() {
        try (App app = new App()) {
            show("lambdas as plugins", () -> {
                Plugin idle = each -> {};
                return app.addPlugins(idle, idle).digest();
            });
            show("private transient", () -> Arrays.hashCode(save(app.insertResource(new Cache()))));
            show("private enum", () -> Arrays.hashCode(save(app.initState(Mood.CALM))));
        }
    }

    static void tick(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.input(new Village.Pad(i % 5));
            app.tick();
        }
    }

    static byte[] save(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    static String predict() {
        SimulatedNetwork network = lossyNetwork();
        ClientPlugin plugin = new ClientPlugin(network.connect());
        try (App server = Village.carts().addPlugins(new ServerPlugin(network.listen()));
                App client = Village.carts().addPlugins(plugin)) {
            server.world().spawn(new Village.Cart(1), new Owner(0), new Predicted());
            for (int tick = 0; tick < 200; tick++) {
                client.input(new Village.Pad(tick % 7));
                server.input(1, new Village.Pad(tick / 150));
                server.tick();
                network.tick();
                client.tick();
            }
            Entity cart = server.world().query(Village.Carts.class).entities().get(0);
            return Float.floatToIntBits(client.world().get(cart, Village.Cart.class).x()) + " after "
                    + plugin.stats().corrections() + " corrections";
        }
    }

    /** The second peer joins late, so the state reaches it compressed. */
    static String playAsPeers() {
        SimulatedNetwork network = lossyNetwork();
        PeerOptions options = PeerOptions.of(2, Village.Pad.class).founders(1).password("open").executor(Runnable::run);
        List<PeerPlugin> peers = List.of(
                PeerPlugin.founder(options, 0, network.listen("0"), other -> network.connect("" + other)),
                PeerPlugin.joiner(options, 1, network.listen("1"), other -> network.connect("" + other)));
        try (App first = Village.create().addPlugins(peers.get(0));
                App second = Village.create().addPlugins(peers.get(1))) {
            for (int tick = 0; tick < 200; tick++) {
                for (App app : tick < 20 ? List.of(first) : List.of(first, second)) {
                    app.input(new Village.Pad(tick % 7));
                    app.tick();
                }
                network.tick();
            }
            List<Object> outcome = new ArrayList<>(List.of(first.digest(), second.digest(), second.tickCount()));
            peers.forEach(peer -> outcome.add(peer.status()));
            return outcome.toString();
        }
    }

    private static SimulatedNetwork lossyNetwork() {
        return new SimulatedNetwork(1).quality(LinkQuality.perfect().latencyTicks(3).loss(0.05));
    }

    private static long copyByScene(App from, App to) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Scene.of(from.world(), from.world().query(Village.Carts.class).entities()).write(out);
        Scene.read(to, new ByteArrayInputStream(out.toByteArray()), LoadOptions.defaults()).spawn(to.world());
        return to.digest() + Arrays.hashCode(out.toByteArray());
    }

    private static int countRefusals(App app, byte[] save) {
        int refusals = 0;
        for (int length = 0; length < save.length; length += 97) {
            try {
                Saves.load(app, new ByteArrayInputStream(save, 0, length));
            } catch (FormatException refusal) {
                refusals++;
            }
        }
        return refusals;
    }
}
