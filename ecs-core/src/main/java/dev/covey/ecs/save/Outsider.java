package dev.covey.ecs.save;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;

/**
 * An entity that a {@link Scene} refers to and does not hold, such as the faction of a squad.
 *
 * @param original its id in the world that the scene was taken from
 * @param name the {@link Name} that it had then, or an empty string
 */
public record Outsider(Entity original, String name) {}
