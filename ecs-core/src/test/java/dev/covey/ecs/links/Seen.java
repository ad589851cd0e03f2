package dev.covey.ecs.links;

import dev.covey.ecs.Component;

@Component
record Seen(int value) {}
