package dev.covey.examples.colony;

import dev.covey.ecs.Component;

/** Goods on their way to the store, as a child of their bearer. */
@Component
record Load(Good good, int amount) {}
