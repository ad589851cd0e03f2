package dev.covey.examples.swarm;

import dev.covey.ecs.Component;

/** What is inherited. A faster creature finds more grass and burns more energy. */
@Component(mutable = false)
record Genes(float speed) {}
