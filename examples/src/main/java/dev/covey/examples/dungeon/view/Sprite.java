package dev.covey.examples.dungeon.view;

import dev.covey.ecs.Component;
import dev.covey.ecs.Transient;
import dev.covey.examples.dungeon.Place;

/** Where a creature is drawn, in tiles. It glides after the creature's {@link Place}. */
@Component
@Transient
final class Sprite {
    private static final float GLIDE_PER_SECOND = 18;
    private static final float MAX_GLIDE = 3;

    float x;
    float y;
    boolean facingLeft;
    float flashSeconds;

    Sprite(Place place) {
        x = place.x();
        y = place.y();
    }

    void follow(Place place, float seconds) {
        float right = place.x() - x;
        float down = place.y() - y;
        float part = Math.abs(right) + Math.abs(down) > MAX_GLIDE ? 1 : Math.min(1, GLIDE_PER_SECOND * seconds);
        facingLeft = Math.abs(right) > 0.5f ? right < 0 : facingLeft;
        x += right * part;
        y += down * part;
        flashSeconds -= seconds;
    }
}
