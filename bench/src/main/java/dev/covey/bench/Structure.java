package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.bench.contender.CoveyContender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Spawning into an empty world that is not pre-sized, and changes and lookups at random among 100,000 entities. */
public class Structure {
    private static final int ENTITIES = 100_000;
    private static final int BATCH = 10_000;

    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public void spawn(Empty world) {
        if (world.with.equals("covey-batch")) {
            ((CoveyContender) world.contender).spawnBatch(ENTITIES);
        } else {
            world.contender.spawn(ENTITIES);
        }
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void despawnAndSpawn(Libraries world) {
        world.contender.respawn(world.picks.next());
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void addAndRemove(BothStorages world) {
        world.contender.addAndRemove(world.picks.next());
    }

    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public void addToAllAndRemove(Alone world) {
        world.contender.addToAllAndRemove();
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public float randomGet(WithArrays world) {
        return world.contender.sumX(world.picks.next());
    }

    @State(Scope.Thread)
    public static class Empty {
        @Param({"covey", "covey-batch", "arrays", "artemis", "dominion", "ashley", "covey-crowded", "artemis-crowded"})
        String with;

        String name;
        Contender contender;

        @Setup
        public void gather() {
            name = Crowd.gather(with).replace("-batch", "");
        }

        @Setup(Level.Invocation)
        public void create() {
            contender = Contender.named(name);
        }

        @TearDown(Level.Invocation)
        public void close() {
            contender.close();
        }
    }

    @State(Scope.Thread)
    public abstract static class Filled {
        final Picks picks = new Picks(ENTITIES, BATCH);
        Contender contender;

        abstract String with();

        @Setup
        public void fill() {
            contender = Crowd.contender(with());
            contender.spawn(ENTITIES);
            System.gc();
        }
    }

    public static class Libraries extends Filled {
        @Param({"covey", "artemis", "dominion", "ashley", "covey-crowded", "artemis-crowded"})
        String with;

        @Override
        String with() {
            return with;
        }
    }

    public static class Alone extends Filled {
        @Param({"covey", "artemis", "dominion", "ashley"})
        String with;

        @Override
        String with() {
            return with;
        }
    }

    public static class BothStorages extends Filled {
        @Param({"covey-sparse", "covey", "artemis", "dominion", "ashley", "covey-sparse-crowded", "artemis-crowded"})
        String with;

        @Override
        String with() {
            return with;
        }
    }

    public static class WithArrays extends Filled {
        @Param({
            "covey",
            "covey-query",
            "artemis",
            "arrays",
            "dominion",
            "ashley",
            "covey-crowded",
            "covey-query-crowded",
            "artemis-crowded"
        })
        String with;

        @Override
        String with() {
            return with;
        }
    }
}
