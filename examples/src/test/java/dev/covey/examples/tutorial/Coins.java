package dev.covey.examples.tutorial;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import java.nio.file.Path;

/** The tutorial's game. */
final class Coins {
    private Coins() {}

    // snippet: data
    @Component
    @Replicated
    record Position(int x) {}

    @Component
    @Replicated
    record Coin() {}

    @Component
    @Replicated
    record Purse(int coins) {}

    @Input
    record Keys(int direction) {}

    @QueryData
    interface Player {
        Position position();

        Coins_PurseMut purse();
    }
    // snippet: end

    // snippet: systems
    @GameSystem
    static void scatter(Commands commands, GlobalRng rng) {
        for (int i = 0; i < 20; i++) {
            commands.spawn(new Coin(), new Position(rng.intBetween(1, 100)));
        }
    }

    @GameSystem
    static void welcome(MessageReader<ClientConnected> arrivals, Commands commands) {
        for (ClientConnected arrival : arrivals) {
            commands.spawn(new Position(0), new Purse(0), new Owner(arrival.client()), new Predicted());
        }
    }

    @GameSystem
    static void walk(Coins_PositionMut position, Owner owner, Inputs<Keys> keys) {
        position.x(position.x() + Integer.signum(keys.of(owner.client()).direction()));
    }

    @GameSystem
    @With(Coin.class)
    static void collect(Entity coin, Position at, Query<Player> players, Commands commands) {
        for (Player player : players) {
            if (player.position().equals(at)) {
                player.purse().coins(player.purse().coins() + 1);
                commands.despawn(coin);
                return;
            }
        }
    }
    // snippet: end

    // snippet: play
    static App game(long seed) {
        return new App()
                .addPlugins(RngPlugin.seeded(seed))
                .addSystems(Schedules.STARTUP, CoinsSystems.scatter())
                .addSystems(
                        Schedules.FIXED_UPDATE, CoinsSystems.welcome(), CoinsSystems.walk(), CoinsSystems.collect());
    }

    // Stands in for a player, who joins and holds the right arrow down.
    static void press(App app) {
        if (app.tickCount() == 0) {
            app.send(new ClientConnected(0));
        }
        app.input(new Keys(1));
    }

    static void advance(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            press(app);
            app.tick();
        }
    }

    static void show(String label, App app) {
        Player player = app.world().query(Player.class).single();
        System.out.println(label + ": " + player.position() + " " + player.purse());
    }

    static void play() {
        try (App app = game(42)) {
            advance(app, 60);
            show("after a second", app);
        }
    }
    // snippet: end

    // snippet: check
    static void check() {
        DeterminismCheck.of(Coins::game).player(Coins::press).verify();
        System.out.println("every run agrees");
    }
    // snippet: end

    // snippet: save
    static void save(Path file) {
        try (App today = game(42);
                App tomorrow = game(0)) {
            advance(today, 30);
            Saves.write(today, file);
            Saves.load(tomorrow, file);
            show("loaded", tomorrow);

            advance(today, 30);
            advance(tomorrow, 30);
            System.out.println("same world: " + (today.digest() == tomorrow.digest()));
        }
    }
    // snippet: end

    // snippet: replay
    static void replay(Path file) {
        try (App live = game(42)) {
            Recorder recorder = Recorder.start(live, file);
            advance(live, 60);
            recorder.close();
        }
        try (App viewer = game(0);
                Playback playback = Replay.read(file).play(viewer)) {
            System.out.println("in sync: " + playback.verify().isEmpty());
            show("at the end", viewer);
            playback.seek(30);
            show("back at tick 30", viewer);
        }
    }
    // snippet: end

    // snippet: network
    static void network() {
        SimulatedNetwork network = new SimulatedNetwork(1)
                .quality(LinkQuality.perfect().latencyTicks(4).loss(0.05));
        try (App server = game(42).addPlugins(new ServerPlugin(network.listen()));
                App client = new App()
                        .addPlugins(new ClientPlugin(network.connect()))
                        .addSystems(Schedules.FIXED_UPDATE, CoinsSystems.walk())) {
            for (int tick = 0; tick < 200; tick++) {
                client.input(new Keys(tick >= 100 && tick < 160 ? 1 : 0));
                server.tick();
                network.tick();
                client.tick();
                if (tick == 100 || tick == 199) {
                    show("client at " + tick, client);
                    show("server at " + tick, server);
                }
            }
        }
    }
    // snippet: end
}
