package dev.covey.examples.swarm;

import dev.covey.ecs.Component;

/** A creature dies when its energy is gone or its ticks have run out. */
@Component
record Vitals(int energy, int ticksLeft) {}
