package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;

/** What two settlers feel for each other, up to 1. */
@Component
@LinkType(symmetric = true)
public record Friendship(Entity friend, float warmth) {}
