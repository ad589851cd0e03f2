package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.rng.WyRand;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Inputs decide the pairs and the tree of transforms, so each wrong guess has to be taken out of both. */
class LinkedPeersTest {
    private static final int BOATS = 12;

    @Component
    @LinkType(symmetric = true)
    record Rope(Entity other, float strain) {}

    @Component
    record Boat(int number) {}

    @GameSystem
    static void steer(World world, Inputs<Race.Pad> pads) {
        List<Entity> boats = world.entities().stream()
                .filter(entity -> world.has(entity, Boat.class))
                .sorted()
                .toList();
        int ropes = world.links(Rope.class).count();
        for (int player = 0; player < 3; player++) {
            Race.Pad pad = pads.of(player);
            WyRand dice = new WyRand(Float.floatToIntBits(pad.push()) + 1000L * ropes + player);
            int later = dice.intBetween(1, BOATS - 1);
            Entity boat = boats.get(later);
            Entity earlier = boats.get(dice.intBetween(0, later - 1));
            if (!world.unlink(earlier, Rope.class, boat)) {
                world.link(boat, new Rope(earlier, 0));
            }
            world.insert(earlier, Transform2.at(pad.push(), player).withRotation(pad.push()));
            if (pad.jump()) {
                world.insert(boat, new ChildOf(earlier));
            } else if (!world.remove(boat, Disabled.class) && later == BOATS - 1) {
                world.insert(boat, new Disabled());
            }
        }
    }

    @GameSystem
    static void pull(LinkedPeersTest_RopeMut rope, GlobalTransform2 own, @OfTarget(Rope.class) GlobalTransform2 other) {
        rope.strain(rope.strain() + Math.abs(own.x() - other.x()));
    }

    @Test
    void everyConfirmedTickIsThatOfARunWithoutRollbacks() {
        PeerOptions options = Party.options(3).inputDelay(0).predictionWindow(8);
        try (Party party = new Party(1, RollbackTest.BAD);
                App offline = harbour()) {
            for (int player = 0; player < 3; player++) {
                party.found(options, player, harbour());
            }
            party.runInAgreement(100);
            party.watch(options, harbour());
            party.runUntil(() -> !party.peer(-1).digests.isEmpty());
            party.runInAgreement(30);

            Party.Peer first = party.peer(0);
            assertThat(first.plugin.stats().rollbacks()).isGreaterThan(10);
            first.inputs.forEach(input -> {
                offline.tick(input);
                assertThat(offline.digest()).isEqualTo(first.digests.get(offline.tickCount()));
            });
            assertThat(offline.world().links(Rope.class).count()).isPositive();
            assertThat(offline.world().entities())
                    .anyMatch(each -> offline.world().has(each, ChildOf.class));
        }
    }

    private static App harbour() {
        App app = Race.create(Party.SEED)
                .addPlugins(TransformPlugin.headless())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(LinkedPeersTestSystems.steer(), LinkedPeersTestSystems.pull()));
        for (int number = 0; number < BOATS; number++) {
            app.world().spawn(new Boat(number), Transform2.at(number, 0));
        }
        return app;
    }
}
