package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.StableName;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Javadoc's examples of saves, replays and networking. */
class ModuleExamplesTest {
    @TempDir
    Path folder;

    @Test
    void aSaveLoads() {
        App app = RulesTest.game(1).startup();
        App later = RulesTest.game(2);
        // snippet: Saves
        Saves.write(app, folder.resolve("game.covey"));
        Saves.load(later, folder.resolve("game.covey")); // An app with the same plugins and systems.
        // snippet: end
        assertThat(later.digest()).isEqualTo(app.digest());
    }

    @Test
    void aSceneSpawns() {
        World world = new App().world();
        // snippet: Scene
        Entity goblin = world.spawn(new Health(5));
        world.spawn(new Name("club"), new ChildOf(goblin));
        Scene prefab = Scene.of(world, List.of(goblin));
        Entity copy = prefab.spawn(world).get(0); // It has a club of its own.
        // snippet: end
        assertThat(world.children(copy)).hasSize(1);
    }

    @Test
    void anOldSaveMigrates() {
        App first = new App();
        Entity hero = first.world().spawn(new OldPurse(7));
        Saves.write(first, folder.resolve("game.covey"));
        // snippet: Migrations
        Migrations migrations = Migrations.create()
                .toVersion(1, step -> step.renameType("game.Wallet", "game.Purse"))
                .toVersion(2, step -> step.renameField("game.Purse", "gold", "coins"));
        App app = new App().addPlugins(migrations);
        // snippet: end
        Saves.load(app, folder.resolve("game.covey"));
        assertThat(app.world().get(hero, Purse.class)).isEqualTo(new Purse(7));
    }

    @Test
    void aRecordingVerifies() {
        App app = RulesTest.game(1);
        Path file = folder.resolve("game.replay");
        // snippet: Recorder
        Recorder recorder = Recorder.start(app, file);
        try (recorder) {
            app.tick(); // Every step is recorded until the recorder is closed.
        }
        // snippet: end
        App viewer = RulesTest.game(2);
        boolean inSync;
        // snippet: Replay
        try (Playback playback = Replay.read(file).play(viewer)) { // An app with the same game.
            inSync = playback.verify().isEmpty();
        }
        // snippet: end
        assertThat(inSync).isTrue();
    }

    @Test
    void aRingRewinds() {
        App app = RulesTest.game(1);
        // snippet: SnapshotRing
        try (SnapshotRing ring = new SnapshotRing(app, 8)) {
            app.tick();
            app.tick();
            List<TickInput> steps = ring.rewindTo(1);
            steps.forEach(app::tick); // Tick 2 runs again. A rollback would first correct its input.
        }
        // snippet: end
        assertThat(app.tickCount()).isEqualTo(2);
    }

    @Test
    void aClientMirrorsItsServer() {
        // snippet: ServerPlugin
        SimulatedNetwork network = new SimulatedNetwork(1); // Or a transport over sockets.
        App server = new App().addPlugins(new ServerPlugin(network.listen()).maxClients(16));
        Entity chest = server.world().spawn(new Purse(7)); // Purse is @Replicated, so clients get it.
        // snippet: end
        // snippet: ClientPlugin
        App client = new App().addPlugins(new ClientPlugin(network.connect()));
        for (int i = 0; i < 10; i++) {
            server.tick();
            network.tick();
            client.tick(); // Applies what has arrived.
        }
        Purse purse = client.world().get(chest, Purse.class); // Under the server's id.
        // snippet: end
        assertThat(purse).isEqualTo(new Purse(7));
    }

    @Test
    void twoPeersPlay() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        List<App> peers = List.of(peer(network, 0), peer(network, 1));
        for (int i = 0; i < 30; i++) {
            peers.forEach(App::tick);
            network.tick();
        }
        assertThat(peers).allMatch(peer -> peer.tickCount() > 0);
        peers.forEach(App::close);
    }

    private static App peer(SimulatedNetwork network, int me) {
        App app = RulesTest.game(1);
        // snippet: PeerPlugin
        PeerOptions options = PeerOptions.of(2, Rules.Pad.class); // Two players, and their @Input record.
        app.addPlugins(PeerPlugin.founder(options, me, network.listen("p" + me), to -> network.connect("p" + to)));
        // snippet: end
        return app;
    }

    @Component
    @StableName("game.Wallet")
    record OldPurse(int gold) {}

    @Component
    @Replicated
    @StableName("game.Purse")
    record Purse(int coins) {}
}
