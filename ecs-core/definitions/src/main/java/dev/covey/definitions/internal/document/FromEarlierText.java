package dev.covey.definitions.internal.document;

import dev.covey.ecs.Component;
import dev.covey.ecs.StableName;

/**
 * Marks an entity whose definition was replaced without updating it, as by a load. It is sparse, so marking moves no row.
 *
 * @param key under which the world keeps the text that the entity last followed
 */
@Component(mutable = false, sparse = true)
@StableName("dev.covey.definitions.FromEarlierText")
public record FromEarlierText(String key) {}
