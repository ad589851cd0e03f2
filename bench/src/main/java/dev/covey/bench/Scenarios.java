package dev.covey.bench;

import dev.covey.bench.game.Game;
import dev.covey.bench.particles.Particles;
import dev.covey.bench.timing.WarmUp;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of a whole game, on one thread. */
public class Scenarios {
    @Benchmark
    public void particles(Fountain fountain) {
        fountain.particles.tick();
    }

    @Benchmark
    public void bigGame(Running running) {
        running.game.tick();
    }

    @State(Scope.Thread)
    public static class Fountain {
        @Param("100000")
        int entities;

        @Param({"covey", "arrays", "artemis", "dominion", "covey-crowded", "artemis-crowded"})
        String with;

        Particles particles;

        @Setup
        public void outliveTheFirst() {
            particles = Particles.named(Crowd.gather(with), entities);
            for (int tick = 0; tick < 200; tick++) {
                particles.tick();
            }
            System.gc();
        }
    }

    @State(Scope.Thread)
    public static class Running {
        @Param("100000")
        int entities;

        @Param({"covey", "artemis"})
        String with;

        Game game;

        @Setup
        public void warmUp() {
            game = Game.named(with, entities);
            WarmUp.untilQuiet(game::tick);
            System.gc();
        }
    }
}
