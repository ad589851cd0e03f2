package game;

import dev.covey.definitions.Definitions;
import dev.covey.definitions.SceneText;
import dev.covey.definitions.TextFormat;
import dev.covey.ecs.App;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays the expedition, writes its files, and reads another build's. Every build must print and write the same. */
public final class Report {
    private Report() {}

    /** Takes the folder to write into, and the one to read from. */
    public static void main(String[] args) throws IOException {
        write(Files.createDirectories(Path.of(args[0])));
        read(Path.of(args[1]));
        playOnline();
    }

    static void play(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.input(new Expedition.Orders(app.tickCount() % 5 == 0));
            app.input(new Expedition.Orders(false)); // Only the latch keeps the press.
            app.tick();
        }
    }

    private static void write(Path folder) throws IOException {
        try (App app = Expedition.firstVersion()) {
            Recorder recorder = Recorder.start(app, folder.resolve("game.replay"));
            try (recorder) {
                play(app, 20);
            }
            World world = app.world();
            Saves.write(app, folder.resolve("game.covey"));
            Scene.of(world, world.entities()).write(folder.resolve("game.scene"));
            SceneText text = SceneText.of(app);
            Files.writeString(folder.resolve("game.yaml"), text.write("all", world.entities(), TextFormat.YAML));
            Files.writeString(folder.resolve("schema.json"), text.schema());
            print("digs", world.resource(Expedition.Diary.class).digs());
            print("shown", World.typeOf(Expedition.Body.class).annotation(Expedition.Shown.class).orElseThrow().members());
            print("curse", world.resource(Definitions.class).type("mod.Curse").type()
                    .annotation(Expedition.Shown.class).orElseThrow().members());
            print("played", app.digest());
        }
    }

    private static void read(Path folder) {
        try (App app = Expedition.secondVersion()) {
            Saves.load(app, folder.resolve("game.covey"));
            play(app, 5);
            print("migrated", app.digest());
        }
        try (App app = Expedition.firstVersion()) {
            Scene.read(app, folder.resolve("game.scene")).spawn(app.world());
            SceneText.of(app).read(folder.resolve("game.yaml")).spawnAll(app.world());
            print("scenes", app.digest());
        }
        try (App app = Expedition.firstVersion();
                Playback playback = Replay.read(folder.resolve("game.replay")).play(app)) {
            print("verified", playback.verify().isEmpty());
        }
    }

    private static void playOnline() {
        SimulatedNetwork network = new SimulatedNetwork(1).quality(LinkQuality.perfect());
        ServerPlugin serving = new ServerPlugin(network.listen()).firstClient(1);
        ClientPlugin joining = new ClientPlugin(network.connect());
        try (App server = Expedition.firstVersion().addPlugins(serving);
                App client = Expedition.shared().addPlugins(joining)) {
            for (int tick = 0; tick < 30; tick++) {
                play(server, 1);
                network.tick();
                client.tick();
            }
            print("season", client.world().state(Expedition.Season.class).find());
            print("quantized", ServerPlugin.quantized(new Expedition.Body(1.3f, 0)).x());
            print("bits", serving.traffic().stream().mapToLong(traffic -> traffic.bits()).sum());
            print("stats", withoutNumbers(joining.stats()));
            print("quality", LinkQuality.perfect());
            print("mirror", client.digest());
        }
    }

    private static String withoutNumbers(Object stats) {
        return stats.toString().replaceAll("=[-0-9.E]+", "");
    }

    private static void print(String name, Object value) {
        System.out.println(name + "=" + value);
    }
}
