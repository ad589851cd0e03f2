package dev.covey.ecs.links;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Relationship;

@Component
@Relationship
record Trails(Entity leader) {}
