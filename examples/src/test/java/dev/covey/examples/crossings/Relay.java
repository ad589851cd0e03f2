package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Res;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.OnlineCrossingsTest.Receipt;
import dev.covey.net.Interpolation;
import dev.covey.net.LagCompensationPlugin;
import dev.covey.net.LagHistory;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.Replicated;
import dev.covey.net.Teleported;
import dev.covey.net.ViewDelay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The rows of {@link OnlineCrossingsTest} about prediction, as one client's plugin. Batons pass from owner to owner, and hop between
 * lanes by teleports. All batons share one cooldown on the server, so a client often guesses wrong. Meanwhile it keeps state of its
 * own in a resource, a local and entities, which no correction may advance twice.
 */
final class Relay implements Plugin {
    private static final int LANE = 100;

    private final List<Integer> heard = new ArrayList<>();
    private final List<Integer> confirmed = new ArrayList<>();
    private final Set<Entity> lit = new HashSet<>();

    static void serve(App server) {
        server.addPlugins(new LagCompensationPlugin(8, Baton.class))
                .insertResource(new Hops(0))
                .addSystems(Schedules.FIXED_UPDATE, RelaySystems.hop(), RelaySystems.aim());
    }

    static void build(World server) {
        server.spawnBatch(2, new Baton(0, 0), new Market.Voice(0), new Teleported(0), new Predicted());
    }

    /** Now and then, hands a baton to a player. */
    static void disturb(World server, SplittableRandom random) {
        if (random.nextInt(30) == 0) {
            List<Entity> batons = batons(server);
            List<Owner> owners = server.entities().stream()
                    .flatMap(entity -> server.find(entity, Owner.class).stream())
                    .distinct()
                    .toList();
            if (!batons.isEmpty() && !owners.isEmpty()) {
                server.insert(batons.get(random.nextInt(batons.size())), owners.get(random.nextInt(owners.size())));
            }
        }
    }

    @Override
    public void build(App client) {
        Census.watchClient(client);
        client.insertResource(new Hops(0))
                .insertResource(new Till(0))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        RelaySystems.hop(),
                        RelaySystems.ring(),
                        RelaySystems.fade(),
                        RelaySystems.count())
                .addSystems(Schedules.UPDATE, RelaySystems.draw(), RelaySystems.light(this), RelaySystems.listen(this));
    }

    /** Call it once the players have stood still for a while. */
    void checkAtTheEnd(World server, World client, int receipts) {
        assertThat(client.resource(Till.class).receipts()).isEqualTo(receipts);
        assertThat(client.resource(Hops.class)).isEqualTo(server.resource(Hops.class));
        assertThat(batons(server))
                .allSatisfy(
                        baton -> assertThat(client.get(baton, Baton.class)).isEqualTo(server.get(baton, Baton.class)));
        assertThat(confirmed)
                .isNotEmpty()
                .isEqualTo(IntStream.rangeClosed(1, confirmed.size()).boxed().toList());
        assertThat(heard).doesNotHaveDuplicates().containsAll(confirmed);
        assertThat(lit).hasSizeGreaterThanOrEqualTo(confirmed.size());
    }

    @GameSystem
    static void hop(
            Entity self,
            Relay_BatonMut baton,
            Owner owner,
            Inputs<Stride> strides,
            Local<Integer> rest,
            Relay_HopsMut hops,
            FixedTime time,
            Commands commands) {
        if (strides.of(owner.client()).runs()) {
            baton.x(baton.x() + 1);
            rest.set((rest.get() + 1) % 11);
            if (rest.get() == 0) {
                hops.count(hops.count() + 1);
                baton.y((float) (time.tick() % 5 * LANE));
                commands.insert(self, new Teleported(time.tick()));
            }
        }
    }

    @GameSystem
    static void aim(Entity self, Baton baton, Res<LagHistory> history) {
        for (float delay = 1.5f; delay < 8; delay++) {
            history.get().find(new ViewDelay(delay), self, Baton.class).ifPresent(Relay::checkIsInALane);
        }
    }

    @GameSystem
    static void draw(Entity self, Baton baton, Res<Interpolation> shown) {
        checkIsInALane(shown.get().of(self, baton));
    }

    @GameSystem
    static void ring(Local<Integer> ticks, MessageWriter<Bell> bells, Commands commands) {
        ticks.set(ticks.get() + 1);
        if (ticks.get() % 7 == 0) {
            bells.send(new Bell(ticks.get() / 7));
            commands.spawn(new Ember(20));
        }
    }

    @GameSystem
    static void fade(Entity self, Relay_EmberMut ember, Commands commands) {
        ember.left(ember.left() - 1);
        if (ember.left() == 0) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void count(MessageReader<Receipt> receipts, Relay_TillMut till) {
        receipts.forEach(receipt -> till.receipts(till.receipts() + 1));
    }

    @GameSystem
    @Added(Ember.class)
    void light(Entity self) {
        assertThat(lit.add(self)).as("ember %s is new", self).isTrue();
    }

    @GameSystem
    void listen(MessageReader<Bell> atOnce, MessageReader<Bell> whenFinal) {
        atOnce.forEach(bell -> heard.add(bell.number()));
        atOnce.retracted().forEach(bell -> heard.remove(Integer.valueOf(bell.number())));
        whenFinal.confirmed().forEach(bell -> confirmed.add(bell.number()));
    }

    private static void checkIsInALane(Baton baton) {
        assertThat(baton.y() % LANE).as("how far %s is from a lane", baton).isZero();
    }

    private static List<Entity> batons(World world) {
        return world.entities().stream()
                .filter(entity -> world.has(entity, Baton.class))
                .toList();
    }

    @Input
    record Stride(boolean runs) {}

    @Component
    @Replicated
    record Baton(@Indexed float x, float y) {}

    @Resource
    @Replicated
    record Hops(int count) {}

    @Resource
    record Till(int receipts) {}

    @Component
    record Ember(@Indexed int left) {}

    @Message
    record Bell(int number) {}
}
