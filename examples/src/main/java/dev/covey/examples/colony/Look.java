package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Requires;
import dev.covey.ecs.transform.Transform2;

/** A shape to draw around an entity's place, in a colour written as 0xRRGGBB. So a mod's art needs no code. */
@Component
@Requires(Transform2.class)
public record Look(Shape shape, int color, float width, float height) {
    public enum Shape {
        OVAL,
        BOX,
        PEAK,
        SHADOW,
        /** It shines in the dark. */
        LIGHT
    }
}
