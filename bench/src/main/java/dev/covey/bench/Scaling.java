package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Placed;
import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContenderSystems;
import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Query;
import dev.covey.ecs.Schedules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** From a new app to the end of its first tick, at two sizes. The time for each thing should not depend on the size. */
public class Scaling {
    private static final List<Object> BITS = List.of(
            new Bit0(),
            new Bit1(),
            new Bit2(),
            new Bit3(),
            new Bit4(),
            new Bit5(),
            new Bit6(),
            new Bit7(),
            new Bit8(),
            new Bit9(),
            new Bit10(),
            new Bit11(),
            new Bit12(),
            new Bit13());

    @Benchmark
    public App entities(Entities size) {
        return withEntities(size.count);
    }

    @Benchmark
    public App tables(Tables size) {
        return withTables(size.count);
    }

    @Benchmark
    public App systems(Systems size) {
        return withSystems(size.count);
    }

    static App withEntities(int count) {
        App app = moving();
        for (int i = 0; i < count; i++) {
            app.world().spawn(new Position(0, 0, 0), new Velocity(1, 2, 3));
        }
        app.tick();
        return app;
    }

    /** Gives each entity a table of its own, and asks a query after each, so that it has to keep up. */
    static App withTables(int count) {
        App app = moving();
        Query<Placed> placed = app.world().query(Placed.class);
        for (int i = 0; i < count; i++) {
            List<Object> components = new ArrayList<>(List.of(new Position(0, 0, 0), new Velocity(1, 2, 3)));
            // An odd multiplier visits every set once, and mixes large sets with small at any count.
            BitSet.valueOf(new long[] {i * 9973L % (1 << BITS.size())}).stream()
                    .forEach(bit -> components.add(BITS.get(bit)));
            placed.get(app.world().spawn(components.toArray()));
        }
        app.tick();
        return app;
    }

    static App withSystems(int count) {
        App app = new App().threads(1);
        for (int i = 0; i < count; i++) {
            app.addSystems(
                    Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate().named("system" + i));
        }
        app.world().spawnBatch(100, new Position(0, 0, 0), new Velocity(1, 2, 3));
        app.tick();
        return app;
    }

    private static App moving() {
        return new App().threads(1).addSystems(Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate());
    }

    @State(Scope.Thread)
    public static class Entities {
        @Param({"1000000", "10000000"})
        int count;
    }

    @State(Scope.Thread)
    public static class Tables {
        @Param({"1000", "10000"})
        int count;
    }

    @State(Scope.Thread)
    public static class Systems {
        @Param({"100", "1000"})
        int count;
    }

    @Component
    record Bit0() {}

    @Component
    record Bit1() {}

    @Component
    record Bit2() {}

    @Component
    record Bit3() {}

    @Component
    record Bit4() {}

    @Component
    record Bit5() {}

    @Component
    record Bit6() {}

    @Component
    record Bit7() {}

    @Component
    record Bit8() {}

    @Component
    record Bit9() {}

    @Component
    record Bit10() {}

    @Component
    record Bit11() {}

    @Component
    record Bit12() {}

    @Component
    record Bit13() {}
}
