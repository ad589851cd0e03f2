package dev.covey.examples.arena;

import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;
import dev.covey.ecs.math.PortableMath;

/**
 * What a player or a bot wants. Any values are legal, so a client gains nothing by making some up.
 *
 * @param right left if negative, right if positive
 * @param down up if negative, down if positive
 * @param aim an angle, of which 65,536 make a turn
 */
@Input
public record Controls(
        byte right,
        byte down,
        short aim,
        boolean fire,
        @Latched boolean dash) {
    public static final Controls IDLE = new Controls((byte) 0, (byte) 0, (short) 0, false, false);

    private static final double RADIANS_PER_STEP = Math.PI / 32_768;

    /** Returns the controls that aim along a vector. */
    public static Controls of(int right, int down, float aimX, float aimY, boolean fire, boolean dash) {
        short aim = (short) Math.round(PortableMath.atan2((double) aimY, aimX) / RADIANS_PER_STEP);
        return new Controls((byte) right, (byte) down, aim, fire, dash);
    }

    float aimRadians() {
        return (float) (aim * RADIANS_PER_STEP);
    }
}
