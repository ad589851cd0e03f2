package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.examples.arena.Team;

/** The arena's colours. */
final class Palette {
    static final Color NIGHT = Color.valueOf("070a14");
    static final Color PANEL = Color.valueOf("070a14d8");
    static final Color DIM = Color.valueOf("8494b8");
    static final Color GOOD = Color.valueOf("66f2b3");
    static final Color GOLD = Color.valueOf("ffd35c");

    private static final Color RED = Color.valueOf("ff5468");
    private static final Color BLUE = Color.valueOf("42b0ff");

    private Palette() {}

    static Color of(Team team) {
        return team == Team.RED ? RED : BLUE;
    }

    static Color faded(Color color, float opacity) {
        return new Color(color.r, color.g, color.b, opacity);
    }

    static Color mixed(Color color, Color other, float part) {
        return color.cpy().lerp(other, part);
    }
}
