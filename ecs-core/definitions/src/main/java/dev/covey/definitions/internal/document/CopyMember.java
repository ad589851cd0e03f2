package dev.covey.definitions.internal.document;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GroupLabel;
import dev.covey.ecs.StableName;

/**
 * Says which copy of a definition an entity belongs to, wherever the game moves it. The root of a prefab needs none, as it stands for
 * its own copy.
 *
 * @param copy the entity that stands for the copy, dead or alive
 * @param original the entity itself, unless it is a clone of that one
 */
@Component(mutable = false)
@GroupLabel
@StableName("dev.covey.definitions.CopyMember")
public record CopyMember(Entity copy, Entity original) {}
