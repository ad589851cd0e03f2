package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;

/** It sleeps until it sees the hero. */
@Component
public record Monster(Species species, boolean awake) {}
