package dev.covey.net.failover;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.net.ClientConnected;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;

/** A game that notices any order or knock that is lost, doubled or out of turn, and any tick that is taken back. */
final class Tavern {
    static final String POISON = "poison";

    private Tavern() {}

    @Input
    record Stride(int direction, int knockNumber, @Latched boolean knock) {}

    @Component
    @Replicated
    record Stool(float x) {}

    /** Mugs come and go, so that slots are used again. */
    @Component
    @Replicated
    record Mug(long filledAt) {}

    /** A hash of all that has entered the game. */
    @Resource
    @Replicated
    record Tab(long tick, long hash) {}

    @Message
    @ToServer
    record Order(@Sender int from, int number, String text) {}

    @Message
    @ToServer(reliable = false)
    record Wave(@Sender int from) {}

    @Message
    @ToClients
    record Receipt(@Recipients int to, int number, String text) {}

    @Message
    @ToClients
    record Toast(long tick) {}

    /** It is sent from outside the simulation, which does not read it. */
    @Message
    @ToClients
    record Notice(int number) {}

    /** It is too large for a datagram, so it shares the reliable lane. */
    @Message
    @ToClients(reliable = false)
    record Song(String text) {}

    @Message
    record Knocked(int player, int number) {}

    static App server(Plugin plugin) {
        return new App()
                .threads(1)
                .addPlugins(plugin)
                .insertResource(new Tab(0, 0))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        TavernSystems.seat(),
                        TavernSystems.slide(),
                        TavernSystems.serve(),
                        TavernSystems.knock(),
                        TavernSystems.pour(),
                        TavernSystems.drink());
    }

    static App client(Plugin plugin) {
        return new App().threads(1).addPlugins(plugin).addSystems(Schedules.FIXED_UPDATE, TavernSystems.slide());
    }

    @GameSystem
    static void seat(MessageReader<ClientConnected> arrivals, Commands commands) {
        arrivals.forEach(arrival -> commands.spawn(new Stool(0), new Owner(arrival.client()), new Predicted()));
    }

    @GameSystem
    static void slide(Tavern_StoolMut stool, Owner owner, Inputs<Stride> strides) {
        stool.x(stool.x() + strides.of(owner.client()).direction());
    }

    @GameSystem
    static void serve(
            MessageReader<Order> orders,
            MessageReader<Wave> waves,
            MessageWriter<Receipt> receipts,
            ResMut<Tab> tab,
            FixedTime time) {
        long hash = tab.get().hash();
        for (Order order : orders) {
            if (order.text().equals(POISON)) {
                throw new IllegalStateException("Order " + order.number() + " is poisoned.");
            }
            hash = 31 * hash + order.from() + 7L * order.number();
            receipts.send(new Receipt(order.from(), order.number(), order.text()));
        }
        for (Wave wave : waves) {
            hash = 37 * hash + wave.from();
        }
        tab.set(new Tab(time.tick(), hash + 1));
    }

    @GameSystem
    static void knock(Inputs<Stride> strides, MessageWriter<Knocked> knocks) {
        for (int player = 0; player < strides.playerCount(); player++) {
            if (strides.of(player).knock()) {
                knocks.send(new Knocked(player, strides.of(player).knockNumber()));
            }
        }
    }

    @GameSystem
    static void pour(FixedTime time, MessageWriter<Toast> toasts, MessageWriter<Song> songs, Commands commands) {
        if (time.tick() % 10 == 0) {
            toasts.send(new Toast(time.tick()));
            commands.spawn(new Mug(time.tick()));
        }
        if (time.tick() % 47 == 0) {
            songs.send(new Song("la".repeat(700)));
        }
    }

    @GameSystem
    static void drink(Entity self, Mug mug, FixedTime time, Commands commands) {
        if (time.tick() - mug.filledAt() > 45) {
            commands.despawn(self);
        }
    }
}
