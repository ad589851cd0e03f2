package dev.covey.ecs.links;

import dev.covey.ecs.Component;

@Component(sparse = true)
record Banner(int colour) {}
