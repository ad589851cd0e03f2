package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One pass that moves every entity, on one thread. */
public class Iterate {
    @Benchmark
    public void fresh(Fresh world) {
        world.contender.move();
    }

    @Benchmark
    public void worn(Worn world) {
        world.contender.move();
    }

    /** The bare loop over 64 sets of arrays, which tells what many tables cost without any library. */
    @Benchmark
    public void split(Split world) {
        for (Contender part : world.parts) {
            part.move();
        }
    }

    @State(Scope.Thread)
    public static class Split {
        final Contender[] parts = new Contender[1 << Contender.TAGS];

        @Param("100000")
        int entities;

        @Param("arrays")
        String with;

        @Setup
        public void spawn() {
            for (int i = 0; i < parts.length; i++) {
                parts[i] = Contender.named(with);
                parts[i].spawn((entities + i) / parts.length);
            }
            System.gc();
        }
    }

    @State(Scope.Thread)
    public static class Fresh {
        @Param({"10000", "100000", "1000000"})
        int entities;

        @Param({"covey", "arrays", "artemis", "dominion", "ashley", "covey-crowded", "artemis-crowded"})
        String with;

        Contender contender;

        @Setup
        public void spawn() {
            contender = Crowd.contender(with);
            contender.spawn(entities);
            System.gc();
        }
    }

    @State(Scope.Thread)
    public static class Worn {
        @Param("100000")
        int entities;

        @Param({"fragmented", "churned"})
        String how;

        @Param({"covey", "arrays", "artemis", "dominion", "ashley"})
        String with;

        Contender contender;

        @Setup
        public void wear() {
            contender = Crowd.contender(with);
            contender.spawn(entities);
            if (how.equals("fragmented")) {
                contender.fragment();
            } else {
                Picks.churn(contender, entities, 100);
            }
            System.gc();
        }
    }
}
