package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.rng.GlobalChaChaRng;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import dev.covey.rng.WorldSeed;
import java.util.List;

final class Randomness {
    private Randomness() {}

    // snippet: start
    @GameSystem
    static void roll(GlobalRng fast, GlobalChaChaRng secure, WorldSeed seed) {
        System.out.println("die: " + fast.intBetween(1, 6));
        System.out.println("loot: "
                + secure.weightedChoice(List.of("coin", "gem"), item -> item.equals("gem") ? 1 : 9)
                        .orElseThrow());

        // The same keys give the same stream, whenever the chunk is first needed.
        System.out.println("chunk 3,-2: " + seed.derive(3, -2).intBetween(0, 99) + " "
                + seed.derive(3, -2).intBetween(0, 99));
    }

    static void run() {
        new App()
                .addPlugins(RngPlugin.seeded(7))
                .addSystems(Schedules.STARTUP, RandomnessSystems.roll())
                .startup();
    }
    // snippet: end
}
