package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.OnlineCrossingsTest.Prop;
import dev.covey.examples.crossings.Relay.Baton;
import dev.covey.examples.crossings.Relay.Stride;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;
import dev.covey.net.ToServer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rows of {@link OnlineCrossingsTest} about what a client believes. Its bids and its input name the newest prop that it sees, and must
 * never reach another with that id. Whoever runs with a baton cries out, by a cooldown in a local and a count in a resource that
 * the server corrects. Each cry that a client confirms must be one that the server made.
 */
final class Market {
    private final Set<Cry> made = new HashSet<>();
    private final List<Cry> confirmed = new ArrayList<>();
    private int bids;

    void serve(App server) {
        share(server).addSystems(Schedules.FIXED_UPDATE, MarketSystems.sell(this), MarketSystems.note(this));
    }

    void join(App client) {
        share(client).addSystems(Schedules.UPDATE, MarketSystems.listen(this));
    }

    static void bid(App client, Map<Entity, Prop> seen) {
        seen.entrySet().stream()
                .max(Map.Entry.comparingByValue(Comparator.comparingInt(Prop::serial)))
                .ifPresent(newest -> {
                    client.send(new Bid(newest.getKey(), newest.getValue().serial()));
                    client.input(new Glance(newest.getKey(), newest.getValue().serial()));
                });
    }

    /** Call it once the players have stood still for a while. */
    void checkAtTheEnd(World server, World client, Owner self) {
        assertThat(bids).isPositive();
        assertThat(confirmed).isNotEmpty().allMatch(made::contains);
        if (server.entities().stream()
                .anyMatch(entity -> server.has(entity, Baton.class)
                        && server.find(entity, Owner.class).filter(self::equals).isPresent())) {
            assertThat(client.resource(Cries.class)).isEqualTo(server.resource(Cries.class));
        }
    }

    @GameSystem
    static void cry(
            Entity self,
            Market_VoiceMut voice,
            Owner owner,
            Inputs<Stride> strides,
            FixedTime time,
            Local<Long> until,
            Market_CriesMut cries,
            MessageWriter<Cry> out) {
        if (strides.of(owner.client()).runs() && time.tick() >= until.get()) {
            until.set(time.tick() + 5);
            cries.count(cries.count() + 1);
            voice.history(voice.history() * 31 + time.tick() * cries.count());
            out.send(new Cry(time.tick(), self, cries.count()));
        }
    }

    @GameSystem
    void sell(World world, MessageReader<Bid> offers, Inputs<Glance> glances) {
        for (Bid bid : offers) {
            bids++;
            checkIsTheSame(world, bid.prop(), bid.serial());
        }
        for (int player = 0; player < glances.playerCount(); player++) {
            checkIsTheSame(world, glances.of(player).prop(), glances.of(player).serial());
        }
    }

    @GameSystem
    void note(MessageReader<Cry> cries) {
        cries.forEach(made::add);
    }

    @GameSystem
    void listen(MessageReader<Cry> cries) {
        confirmed.addAll(cries.confirmed());
    }

    private static App share(App app) {
        return app.insertResource(new Cries(0)).addSystems(Schedules.FIXED_UPDATE, MarketSystems.cry());
    }

    private static void checkIsTheSame(World server, Entity prop, int serial) {
        if (!prop.isNone()) {
            assertThat(server.find(prop, Prop.class)).contains(new Prop(serial));
        }
    }

    @Message
    @ToServer
    record Bid(Entity prop, int serial) {}

    @Input
    record Glance(Entity prop, int serial) {}

    @Component
    @Replicated
    record Voice(long history) {}

    @Resource
    record Cries(int count) {}

    @Message
    record Cry(long tick, Entity baton, int count) {}
}
