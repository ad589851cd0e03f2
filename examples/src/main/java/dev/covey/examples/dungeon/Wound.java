package dev.covey.examples.dungeon;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;

/** Tells whoever draws that somebody has lost health, or with a negative number regained it. */
@Message
public record Wound(Entity victim, Place place, int points) {}
