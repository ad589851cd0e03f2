package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;

/** Where a fighter aims or a shot flies. */
@Component
@Replicated
public record Facing(@Quantize.Angle(bits = 8) float radians) {}
