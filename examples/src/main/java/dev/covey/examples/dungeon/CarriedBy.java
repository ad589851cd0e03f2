package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Relationship;

/** Puts an item in the pack of the hero or of a monster. The world keeps each pack in order. */
@Component
@Relationship(despawnWithTarget = true)
public record CarriedBy(Entity carrier) {}
