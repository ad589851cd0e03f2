package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Inner;
import dev.covey.net.Things.Mood;
import dev.covey.net.Things.Pose;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Skin;
import dev.covey.net.Things.Spot;
import dev.covey.net.Things.Turn;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Numbers that change in every tick take short ways through the server and the client, and nobody can tell. */
class ChangingNumbersTest {
    @Test
    void aClientThatFollowsHoldsWhatANewcomerGets() {
        try (Rig rig = new Rig()) {
            SplittableRandom random = new SplittableRandom(1);
            Entity entity = rig.world.spawn(anyValues(random));
            Player follower = rig.join();
            for (int round = 0; round < 3; round++) {
                for (int tick = 0; tick < 70; tick++) {
                    rig.world.insert(entity, anyValues(random));
                    rig.tick();
                }
                Player newcomer = rig.join();
                rig.run(3);
                assertThat(follower.world().componentsOf(entity))
                        .isEqualTo(newcomer.world().componentsOf(entity));
                assertThat(follower.world().get(entity, Dials.class)).isEqualTo(rig.world.get(entity, Dials.class));
            }
        }
    }

    @Test
    void aHookThatIsAddedLaterSeesEachValue() {
        try (Rig rig = new Rig()) {
            Entity entity = rig.world.spawn(new Health(0));
            Player player = rig.join();
            count(rig, entity, 1, 10);
            List<Integer> seen = new ArrayList<>();
            player.app().onInsert(Health.class, (world, id, health) -> seen.add(health.points()));
            count(rig, entity, 11, 13);
            assertThat(seen).containsExactly(11, 12, 13);
        }
    }

    @Test
    void aConstructorSeesEachValue() {
        try (Rig rig = new Rig()) {
            Entity entity = rig.world.spawn(new Checked(0));
            rig.join();
            for (int value = 1; value < 10; value++) {
                rig.world.insert(entity, new Checked(value));
                Checked.last = -1;
                rig.run(3);
                assertThat(Checked.last).isEqualTo(value);
            }
        }
    }

    @Test
    void onlyTheChangedComponentCountsAsChanged() {
        try (Rig rig = new Rig()) {
            Entity entity = rig.world.spawn(new Health(0), new Spot(1, 1));
            Player player = rig.join();
            ColumnWatch health = player.app().pluginAccess().watch(World.handleOf(Health.class));
            ColumnWatch spot = player.app().pluginAccess().watch(World.handleOf(Spot.class));
            count(rig, entity, 1, 10);
            health.markSeen();
            spot.markSeen();
            count(rig, entity, 11, 11);
            assertThat(health.blocks()).anyMatch(block -> block.size() > 0 && block.isChanged(0));
            assertThat(spot.blocks()).noneMatch(block -> block.size() > 0 && block.isChanged(0));
        }
    }

    @Test
    void aRequiredComponentComesBackWithTheNextValue() {
        try (Rig rig = new Rig()) {
            Player player = rig.join();
            player.app().registerRequired(Health.class, new Private(7));
            Entity entity = rig.world.spawn(new Health(0));
            count(rig, entity, 1, 10);
            player.world().remove(entity, Private.class);
            count(rig, entity, 11, 11);
            assertThat(player.world().componentsOf(entity)).containsExactlyInAnyOrder(new Health(11), new Private(7));
        }
    }

    @Test
    void aClientMakesNoGarbageForEachMoverAfterDatagramsHaveOvertakenEachOther() {
        try (Rig rig = new Rig()) {
            List<Entity> movers = new ArrayList<>();
            for (int i = 0; i < 1000; i++) {
                movers.add(rig.world.spawn(new Health(0), new Skin(1, "plain")));
            }
            Player player = rig.join();
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long garbage = 0;
            for (int tick = 0; tick < 300; tick++) {
                rig.network.quality(LinkQuality.perfect().latencyTicks(tick == 100 ? 5 : 2));
                for (Entity mover : movers) {
                    rig.world.insert(mover, new Health(tick));
                }
                rig.server.tick();
                rig.network.tick();
                long before = threads.getCurrentThreadAllocatedBytes();
                player.app().tick();
                garbage = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(movers)
                    .allMatch(mover -> player.world().get(mover, Health.class).points() > 290);
            assertThat(garbage).isLessThan(8L * movers.size());
        }
    }

    // Enough entities for the server to split its sampling, and enough clients for it to cache records.
    @Test
    void aCrowdArrivesIntactFromSeveralThreads() {
        try (Rig rig = new Rig()) {
            rig.server.threads(3);
            SplittableRandom random = new SplittableRandom(2);
            List<Entity> crowd = new ArrayList<>();
            for (int i = 0; i < 2200; i++) {
                crowd.add(rig.world.spawn(new Health(0)));
            }
            for (int i = 0; i < 3; i++) {
                rig.join();
            }
            rig.run(60);
            for (int tick = 0; tick < 60; tick++) {
                for (Entity entity : crowd) {
                    int step = random.nextInt(100) == 0 ? random.nextInt() : 1;
                    rig.world.insert(
                            entity,
                            new Health(rig.world.get(entity, Health.class).points() + step));
                }
                rig.tick();
            }
            rig.run(30);
            for (Player player : rig.players) {
                assertThat(crowd).allMatch(entity -> player.holds(entity, rig.world.get(entity, Health.class)));
            }
        }
    }

    private static void count(Rig rig, Entity entity, int from, int to) {
        for (int points = from; points <= to; points++) {
            rig.world.insert(entity, new Health(points));
            rig.tick();
        }
        rig.run(3);
    }

    private static Object[] anyValues(SplittableRandom random) {
        float sine = random.nextFloat();
        return new Object[] {
            new Spot(random.nextFloat(-300, 300), random.nextFloat()),
            new Pose(random.nextFloat(-3, 3), new Turn(sine, 0, 0, (float) Math.sqrt(1 - sine * sine))),
            new Dials(
                    random.nextBoolean(),
                    (byte) random.nextInt(),
                    (short) random.nextInt(),
                    random.nextInt(),
                    random.nextLong(),
                    random.nextFloat(),
                    new Inner(random.nextDouble(), (char) random.nextInt()),
                    Mood.values()[random.nextInt(3)])
        };
    }

    @Component
    @Replicated
    record Dials(boolean on, byte tiny, short small, int whole, long large, float real, Inner inner, Mood mood) {}

    @Component
    @Replicated
    @SuppressWarnings("covey:determinism") // The static is how the test sees the constructor run.
    record Checked(int value) {
        static int last;

        Checked {
            last = value;
        }
    }
}
