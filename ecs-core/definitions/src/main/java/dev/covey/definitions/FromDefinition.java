package dev.covey.definitions;

import dev.covey.ecs.Component;

/**
 * Says which part of which definition an entity was spawned from, so that a reload can update it. Remove it from an entity that
 * reloads are to leave alone.
 *
 * @param path the definition's name, and the names that lead to the entity in it: {@code goblin} or {@code goblin/club}
 */
@Component(mutable = false)
public record FromDefinition(String path) {}
