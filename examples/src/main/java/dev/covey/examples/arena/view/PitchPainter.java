package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Team;
import dev.covey.examples.window.Canvas;

/** Draws the floor, its lines and the end zones. */
final class PitchPainter {
    private static final Color FLOOR = Color.valueOf("0e1830");
    private static final Color LIGHT = Color.valueOf("3d6ac855");
    private static final Color GROUT = Color.valueOf("6f9bff14");
    private static final Color CHALK = Color.valueOf("34497e");
    private static final int TILE_METRES = 4;

    private final Canvas canvas;
    private final Camera camera;
    private final Sprites sprites;

    PitchPainter(Canvas canvas, Camera camera, Sprites sprites) {
        this.canvas = canvas;
        this.camera = camera;
        this.sprites = sprites;
    }

    void draw(Pitch pitch, float zoneDepth) {
        canvas.rectangle(Camera.LEFT, Camera.TOP, Camera.WIDTH, Camera.HEIGHT, FLOOR);
        for (int lane = 0; lane < pitch.lanes(); lane++) {
            float middle = camera.y(pitch.spot(lane).y());
            if (Math.abs(middle - Canvas.HEIGHT / 2f) < Canvas.HEIGHT) {
                lane(middle - Camera.HEIGHT / 2, middle);
                zone(Team.RED, camera.x(0), zoneDepth * Camera.ZOOM, middle);
                zone(Team.BLUE, camera.x(Pitch.WIDTH), -zoneDepth * Camera.ZOOM, middle);
            }
        }
    }

    /** Covers what has been drawn outside the pitch, and draws its walls. */
    void frame(Pitch pitch) {
        float top = Math.max(Camera.TOP, camera.y(0));
        float bottom = Math.min(Camera.BOTTOM, camera.y(pitch.height()));
        float right = Camera.LEFT + Camera.WIDTH;
        canvas.rectangle(0, 0, Canvas.WIDTH, top, Palette.NIGHT);
        canvas.rectangle(0, bottom, Canvas.WIDTH, Canvas.HEIGHT - bottom, Palette.NIGHT);
        canvas.rectangle(0, 0, Camera.LEFT, Canvas.HEIGHT, Palette.NIGHT);
        canvas.rectangle(right, 0, Camera.LEFT, Canvas.HEIGHT, Palette.NIGHT);
        for (float end : new float[] {camera.y(0), camera.y(pitch.height())}) {
            if (end >= Camera.TOP && end <= Camera.BOTTOM) {
                canvas.line(Camera.LEFT, end, right, end, 2, CHALK);
            }
        }
        wall(Team.RED, Camera.LEFT, 1, top, bottom);
        wall(Team.BLUE, right, -1, top, bottom);
        if (pitch.lanes() > 1) {
            scrollBar(pitch, top, bottom);
        }
    }

    /** Shows which part of the pitch is in view. */
    private void scrollBar(Pitch pitch, float top, float bottom) {
        float x = Canvas.WIDTH - 20;
        float above = (top - camera.y(0)) / pitch.lanes();
        canvas.rectangle(x, Camera.TOP, 6, Camera.HEIGHT, FLOOR);
        canvas.rectangle(x, Camera.TOP + above, 6, (bottom - top) / pitch.lanes(), Palette.DIM);
    }

    private void lane(float top, float middle) {
        float center = Canvas.WIDTH / 2f;
        float tile = TILE_METRES * Camera.ZOOM;
        canvas.glow(center, middle, Camera.HEIGHT * 0.8f, LIGHT);
        for (int row = 0; row < Pitch.LANE_HEIGHT / TILE_METRES; row++) {
            for (int column = 0; column < Pitch.WIDTH / TILE_METRES; column++) {
                canvas.image(sprites.tiles, Camera.LEFT + column * tile, top + row * tile, tile, tile, GROUT);
            }
        }
        canvas.line(center, top, center, top + Camera.HEIGHT, 2, CHALK);
        canvas.ring(center, middle, 3.5f * Camera.ZOOM, 2, 1, CHALK);
        canvas.circle(center, middle, 6, CHALK);
    }

    /** Draws a team's end zone, from its wall to the right, or with a negative depth to the left. */
    private void zone(Team team, float wall, float depth, float middle) {
        Color color = Palette.of(team);
        float top = middle - Camera.HEIGHT / 2;
        canvas.rectangle(wall, top, depth, Camera.HEIGHT, Palette.faded(color, 0.1f));
        canvas.image(sprites.fade, wall, top, depth, Camera.HEIGHT, Palette.faded(color, 0.3f));
        canvas.line(wall + depth, top, wall + depth, top + Camera.HEIGHT, 2, color);
        for (int row = -2; row <= 2; row++) {
            float y = middle + row * TILE_METRES * Camera.ZOOM;
            canvas.turned(
                    sprites.chevron, wall + depth / 2, y, -Math.signum(depth) * 18, 0, Palette.faded(color, 0.3f));
        }
    }

    private void wall(Team team, float x, int inward, float top, float bottom) {
        Color color = Palette.of(team);
        canvas.image(sprites.fade, x - inward * 60, top, inward * 60, bottom - top, Palette.faded(color, 0.3f));
        canvas.rectangle(x - 2, top - 1, 4, bottom - top + 2, color);
    }
}
