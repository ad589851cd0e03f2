package dev.covey.examples.arena.view;

import dev.covey.examples.arena.Pitch;
import dev.covey.examples.window.Canvas;

/**
 * Turns metres into the canvas's units. It shows one lane's height, and scrolls when the pitch has more. It does not stop at
 * the pitch's ends, because the server sends only what is within half a lane of the fighter.
 */
final class Camera {
    static final float ZOOM = 31;
    static final float WIDTH = Pitch.WIDTH * ZOOM;
    static final float HEIGHT = Pitch.LANE_HEIGHT * ZOOM;
    static final float LEFT = (Canvas.WIDTH - WIDTH) / 2;
    static final float TOP = 60;
    static final float BOTTOM = TOP + HEIGHT;

    private float scrolledMetres;

    void centerOn(float y, Pitch pitch) {
        scrolledMetres = pitch.lanes() == 1 ? 0 : y - Pitch.LANE_HEIGHT / 2f;
    }

    float x(float metres) {
        return LEFT + metres * ZOOM;
    }

    float y(float metres) {
        return TOP + (metres - scrolledMetres) * ZOOM;
    }
}
