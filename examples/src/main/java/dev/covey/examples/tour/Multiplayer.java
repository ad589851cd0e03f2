package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.util.stream.Stream;

final class Multiplayer {
    private Multiplayer() {}

    // snippet: start
    @Input
    record Keys(int right) {}

    @Component
    @Replicated
    record Position(
            @Quantize(min = -500, max = 500, step = 0.5) float x) {}

    // Runs on the server for everybody, and on each client for what that predicts.
    @GameSystem
    static void walk(Multiplayer_PositionMut position, Owner owner, Inputs<Keys> keys) {
        position.x(position.x() + keys.of(owner.client()).right());
    }

    // Runs on the server alone.
    @GameSystem
    static void welcome(MessageReader<ClientConnected> arrivals, Commands commands) {
        for (ClientConnected arrival : arrivals) {
            commands.spawn(new Position(0), new Owner(arrival.client()), new Predicted());
        }
    }

    static App game(Plugin role) {
        return new App().addPlugins(role).addSystems(Schedules.FIXED_UPDATE, MultiplayerSystems.walk());
    }

    static void run() {
        SimulatedNetwork network = new SimulatedNetwork(1)
                .quality(LinkQuality.perfect().latencyTicks(4).loss(0.05));
        try (App server = game(new ServerPlugin(network.listen()));
                App player = game(new ClientPlugin(network.connect()));
                App watcher = game(new ClientPlugin(network.connect()))) {
            server.addSystems(Schedules.FIXED_UPDATE, MultiplayerSystems.welcome());
            for (int tick = 0; tick < 200; tick++) {
                player.input(new Keys(tick >= 100 && tick < 130 ? 1 : 0));
                server.tick();
                network.tick();
                player.tick();
                watcher.tick();
                if (tick == 100 || tick == 129 || tick == 199) {
                    Entity hero = server.world().entities().get(0); // It has this id everywhere.
                    System.out.println(Stream.of(player, server, watcher)
                            .map(app -> app.world().get(hero, Position.class))
                            .toList());
                }
            }
        }
    }
    // snippet: end
}
