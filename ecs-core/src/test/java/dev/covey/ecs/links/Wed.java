package dev.covey.ecs.links;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;

@Component
@LinkType(oneToOne = true, symmetric = true)
record Wed(int day, Entity spouse) {}
