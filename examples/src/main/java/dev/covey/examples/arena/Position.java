package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;

/** A place on the field, in metres from its top left corner. */
// snippet: replicated
@Component
@Replicated
public record Position(
        @Quantize(min = 0, max = Pitch.WIDTH, step = 0.01) float x,

        @Quantize(min = 0, max = Pitch.MAX_HEIGHT, step = 0.01)
        float y) {}
// snippet: end
