package dev.covey.examples.manual;

import dev.covey.ecs.Component;

@Component
record Health(int points) {}
