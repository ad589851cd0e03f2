package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Interest;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.ToServer;

final class Replicating {
    private Replicating() {}

    // snippet: start
    @Component
    @Replicated
    @Quantize(min = -100, max = 100, step = 0.25)
    record Position(float x, float y) {}

    @Component
    @Replicated(ownerOnly = true)
    record Purse(int coins) {}

    @Component
    record Avatar() {}

    @Message
    @ToServer
    record Shout(@Sender int client, String text) {}

    @GameSystem
    static void listen(MessageReader<Shout> shouts) {
        shouts.forEach(System.out::println);
    }

    static void run() {
        SimulatedNetwork network =
                new SimulatedNetwork(1).quality(LinkQuality.perfect().loss(0.2).jitterTicks(2));
        ServerPlugin serving = new ServerPlugin(network.listen())
                .interest(Interest.radius(Position.class, 20).around(Avatar.class));
        try (App server =
                        new App().addPlugins(serving).addSystems(Schedules.FIXED_UPDATE, ReplicatingSystems.listen());
                App client = new App().addPlugins(new ClientPlugin(network.connect()))) {
            Entity own = server.world().spawn(new Position(0.3f, 0), new Purse(5), new Owner(0), new Avatar());
            Entity near = server.world().spawn(new Position(10, 0), new Purse(9));
            Entity far = server.world().spawn(new Position(90, 0));
            client.send(new Shout(-1, "Hello"));
            for (int tick = 0; tick < 60; tick++) {
                server.tick();
                network.tick();
                client.tick();
            }
            System.out.println(client.world().componentsOf(own));
            System.out.println(client.world().componentsOf(near));
            System.out.println(client.world().isAlive(far));
        }
    }
    // snippet: end
}
