package dev.covey.examples.dungeon;

import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import java.util.List;

/** The hero, as the drawing and the {@link Autopilot} see them. */
@QueryData
public interface Adventurer {
    /** Returns the hero of a dungeon. */
    static Adventurer of(World world) {
        return world.query(Adventurer.class).single();
    }

    /** Returns what the hero carries, slot by slot. */
    static List<Item> pack(World world) {
        return world.relations(CarriedBy.class).sources(of(world).entity()).stream()
                .map(carried -> world.get(carried, Item.class))
                .toList();
    }

    Entity entity();

    Hero hero();

    Health health();

    Place place();
}
