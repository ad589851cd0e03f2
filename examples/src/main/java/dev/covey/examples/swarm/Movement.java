package dev.covey.examples.swarm;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.rng.Direction2;
import dev.covey.rng.RngComponent;

final class Movement {
    private static final double TURN_CHANCE = 0.03;

    private Movement() {}

    @GameSystem
    static void wander(HeadingMut heading, Genes genes, RngComponent whims) {
        if (whims.chance(TURN_CHANCE)) {
            Direction2 direction = whims.direction2();
            heading.x(direction.x() * genes.speed());
            heading.y(direction.y() * genes.speed());
        }
    }

    @GameSystem
    static void walk(PositionMut position, Heading heading, FixedTime time, Swarm.Habitat habitat) {
        position.x(wrap(position.x() + heading.x() * time.deltaSeconds(), habitat.side()));
        position.y(wrap(position.y() + heading.y() * time.deltaSeconds(), habitat.side()));
    }

    private static float wrap(float coordinate, int side) {
        return coordinate < 0 ? Math.nextDown((float) side) : coordinate >= side ? 0 : coordinate;
    }
}
