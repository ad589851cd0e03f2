package dev.covey.examples.swarm;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.rng.GlobalChaChaRng;

/** Each tile holds the tick at which it was last bare, so grass grows without any system touching it. */
final class Meadow {
    private static final int GROWTH_PER_TICK = 64;
    private static final int RIPE_TICKS = 12;
    private static final int TILES_PER_SHOWER = 256;

    private Meadow() {}

    @GameSystem
    static void rain(ResMut<TileGrid> meadow, GlobalChaChaRng weather, FixedTime time) {
        TileGrid tiles = meadow.get();
        for (int shower = tiles.width() * tiles.height() / TILES_PER_SHOWER; shower > 0; shower--) {
            tiles.set(
                    weather.intBetween(0, tiles.width() - 1),
                    weather.intBetween(0, tiles.height() - 1),
                    (int) time.tick() - RIPE_TICKS);
        }
    }

    // Creatures compete for the grass, so this runs in row order on one thread. Only one in four eats per tick.
    @GameSystem
    static void graze(VitalsMut vitals, PositionRef position, ResMut<TileGrid> meadow, FixedTime time) {
        if (vitals.ticksLeft() % 4 == 0) {
            int x = (int) position.x();
            int y = (int) position.y();
            int now = (int) time.tick();
            vitals.energy(vitals.energy()
                    + GROWTH_PER_TICK * Math.min(RIPE_TICKS, now - meadow.get().get(x, y)));
            meadow.get().set(x, y, now);
        }
    }
}
