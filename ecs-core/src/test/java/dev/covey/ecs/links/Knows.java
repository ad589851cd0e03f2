package dev.covey.ecs.links;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;

@Component
@LinkType(symmetric = true)
record Knows(Entity whom, int years) {}
