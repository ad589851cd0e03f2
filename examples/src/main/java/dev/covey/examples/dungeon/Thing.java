package dev.covey.examples.dungeon;

import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Without;
import org.jspecify.annotations.Nullable;

/** An item, on the ground or in a pack. */
@QueryData
@Without({Hero.class, Monster.class})
public interface Thing {
    Entity entity();

    Item item();

    @Nullable
    Place place();
}
