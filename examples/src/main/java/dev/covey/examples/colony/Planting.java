package dev.covey.examples.colony;

import dev.covey.ecs.Message;

/** The player's order to plant a prefab. */
@Message
public record Planting(String prefab, float x, float y) {}
