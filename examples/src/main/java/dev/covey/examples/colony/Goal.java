package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.transform.Vec2;
import dev.covey.rng.Direction2;
import dev.covey.rng.Rng;

/** Where a settler is going. */
@Component
record Goal(Vec2 place, boolean reached) {
    @Default
    static final Goal NONE = new Goal(new Vec2(0, 0), true);

    static Goal at(Vec2 place) {
        return new Goal(place, false);
    }

    /** Returns a random place on a circle, which is flattened as the ground is seen at a slant. */
    static Goal around(Vec2 centre, float radius, Rng dice) {
        Direction2 way = dice.direction2();
        return at(centre.plus(new Vec2(way.x(), way.y() * 0.7f).times(radius)));
    }
}
