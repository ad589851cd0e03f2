package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.rng.ChaCha8;
import dev.covey.rng.RngComponent;
import dev.covey.rng.WyRand;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.bouncycastle.crypto.engines.ChaChaEngine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A draw from each entity's own generator, and the bytes of the secure one. */
public class Randomness {
    private static final int ENTITIES = 100_000;
    private static final int BYTES = 4096;

    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public void drawPerEntity(Generators generators) {
        generators.drawAll.run();
    }

    @Benchmark
    @OperationsPerInvocation(BYTES)
    public void chaChaByte(Cipher cipher) {
        cipher.fill.run();
    }

    @GameSystem
    static void roll(RngComponent rng, Randomness_RollMut roll) {
        roll.bits(rng.nextLong());
    }

    @Component
    record Roll(long bits) {}

    @State(Scope.Thread)
    public static class Generators {
        @Param({"covey", "splittable-random"})
        String with;

        Runnable drawAll;

        @Setup
        public void seed() {
            drawAll = with.equals("covey") ? components() : objects();
            System.gc();
        }

        private static Runnable components() {
            WyRand seeds = new WyRand(1);
            App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, RandomnessSystems.roll());
            app.world().spawnBatch(ENTITIES, number -> new Object[] {RngComponent.from(seeds), new Roll(0)});
            return app::tick;
        }

        private static Runnable objects() {
            SplittableRandom seeds = new SplittableRandom(1);
            SplittableRandom[] generators = new SplittableRandom[ENTITIES];
            Arrays.setAll(generators, unused -> seeds.split());
            long[] rolls = new long[ENTITIES];
            return () -> {
                for (int i = 0; i < rolls.length; i++) {
                    rolls[i] = generators[i].nextLong();
                }
            };
        }
    }

    @State(Scope.Thread)
    public static class Cipher {
        final byte[] out = new byte[BYTES];

        @Param({"covey", "bouncy-castle"})
        String with;

        Runnable fill;

        @Setup
        public void seed() {
            ChaCha8 covey = new ChaCha8(new byte[ChaCha8.SEED_BYTES]);
            ChaChaEngine engine = new ChaChaEngine(8);
            engine.init(true, new ParametersWithIV(new KeyParameter(new byte[32]), new byte[8]));
            byte[] zeros = new byte[BYTES];
            fill = with.equals("covey")
                    ? () -> covey.nextBytes(out)
                    : () -> engine.processBytes(zeros, 0, BYTES, out, 0);
        }
    }
}
