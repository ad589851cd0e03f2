package dev.covey.examples.manual;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkType;

// snippet: LinkType
@Component
@LinkType
record Likes(Entity whom, float strength) {}
// snippet: end
