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

    @State(Scope.Thread)
    public static class Fresh {
        @Param({"10000", "100000", "1000000"})
        int entities;

        @Param({"covey", "arrays", "artemis", "dominion", "ashley"})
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

        @Param({"fragmented", "churned-by-10000", "churned-by-100"})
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
                Picks.churn(contender, entities, Integer.parseInt(how.substring("churned-by-".length())));
            }
            System.gc();
        }
    }
}
