package dev.covey.examples.manual;

import dev.covey.ecs.Component;

// snippet: Component
@Component
record Position(float x, float y) {}
// snippet: end
