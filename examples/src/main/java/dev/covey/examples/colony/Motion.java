package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Links;
import dev.covey.ecs.OfAncestor;
import dev.covey.ecs.Requires;
import dev.covey.ecs.With;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform2Mut;
import dev.covey.ecs.transform.Vec2;

/** All that moves. Each system sets a local transform, and the children follow. */
final class Motion {
    private static final float HASTE_PER_FRIEND = 0.04f;
    private static final float SWINGS_PER_SECOND = 2.5f;
    private static final float RIPENING_PER_SECOND = 4;

    private Motion() {}

    @GameSystem
    static void walk(
            Entity self,
            Transform2Mut transform,
            GoalMut goal,
            Settler settler,
            Links<Friendship> friendships,
            FixedTime time) {
        if (goal.reached()) {
            return;
        }
        float haste = 1 + HASTE_PER_FRIEND * friendships.targets(self).size();
        float step = settler.pace() * haste * time.deltaSeconds();
        Vec2 here = transform.get().position();
        Vec2 way = goal.place().minus(here);
        boolean arrives = way.length() <= Math.max(0, step);
        transform.set(transform.get().withPosition(arrives ? goal.place() : here.plus(way.times(step / way.length()))));
        goal.reached(arrives);
    }

    @GameSystem
    static void spin(Transform2Mut transform, Spin spin, FixedTime time) {
        transform.rotation(
                (transform.rotation() + spin.radiansPerSecond() * time.deltaSeconds()) % (2 * (float) Math.PI));
    }

    @GameSystem
    @With(Tool.class)
    static void swing(Transform2Mut transform, @OfAncestor Task task, FixedTime time) {
        float stroke = (float) (time.elapsedSeconds() * SWINGS_PER_SECOND % 1);
        transform.rotation(task == Task.WORKING ? 1.6f * stroke : 0.3f);
    }

    @GameSystem
    static void ripen(Transform2Mut transform, Fruit fruit, @OfAncestor Source source, FixedTime time) {
        float change = (source.stock() >= fruit.atStock() ? 1 : -1) * RIPENING_PER_SECOND * time.deltaSeconds();
        float size = Math.max(0, Math.min(1, transform.scaleX() + change));
        transform.setIfDifferent(transform.get().withScale(size, size));
    }

    @Component
    @Requires(Transform2.class)
    record Spin(float radiansPerSecond) {}

    /** A part of a settler that swings during work. */
    @Component
    @Requires(Transform2.class)
    record Tool() {}

    /** A part of a source that shows while that has enough stock. */
    @Component
    @Requires(Transform2.class)
    record Fruit(int atStock) {}
}
