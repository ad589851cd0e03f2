package dev.covey.examples.dungeon;

import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Without;

/** A monster, as others see it. */
@QueryData
@Without(Hero.class)
public interface Foe {
    Entity entity();

    Monster monster();

    Place place();
}
