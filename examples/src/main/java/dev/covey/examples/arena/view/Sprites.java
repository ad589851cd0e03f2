package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.covey.examples.window.Sheet;

/** The arena's images, drawn from formulas. Those with a direction point to the right. */
final class Sprites {
    final TextureRegion tiles;
    final TextureRegion fade;
    final TextureRegion chevron;
    final TextureRegion hull;
    final TextureRegion turret;
    final TextureRegion streak;
    final TextureRegion seams;
    final TextureRegion cross;
    final TextureRegion bolt;

    Sprites(Sheet sheet) {
        tiles = sheet.stencil(124, (x, y) -> Math.max(grout(x), grout(y)));
        fade = sheet.paint(64, 1, (x, y) -> Color.rgba8888(1, 1, 1, x * x * x / 250_047f));
        chevron = sheet.stencil(48, (x, y) -> Math.abs(y) < 0.8 && Math.abs(x + Math.abs(y) * 0.8 - 0.3) < 0.2 ? 1 : 0);
        hull = sheet.stencil(64, (x, y) -> isHull(x, Math.abs(y)) ? 1 : 0);
        turret = sheet.stencil(
                64, (x, y) -> Math.hypot(x, y) < 0.24 || (x > 0 && x < 0.95 && Math.abs(y) < 0.1) ? 1 : 0);
        streak = sheet.stencil(64, (x, y) -> Math.hypot(Math.max(0, x - 0.88), y) < 0.055 * (x + 1) ? (x + 1) / 2 : 0);
        seams = sheet.stencil(96, (x, y) -> isPatch(x, y) ? 1 : 0);
        cross = sheet.stencil(
                32,
                (x, y) ->
                        Math.min(Math.abs(x), Math.abs(y)) < 0.28 && Math.max(Math.abs(x), Math.abs(y)) < 0.85 ? 1 : 0);
        bolt = sheet.stencil(32, (x, y) -> isHalfBolt(x, y) || isHalfBolt(-x, -y) ? 1 : 0);
    }

    private static double grout(double along) {
        double fromLine = Math.abs(along * 2 - Math.rint(along * 2));
        return fromLine < 0.03 ? 1 : 0;
    }

    private static boolean isHull(double ahead, double aside) {
        boolean body = Math.hypot(ahead, aside) < 0.56;
        boolean pod = Math.hypot(Math.max(0, Math.abs(ahead + 0.08) - 0.36), aside - 0.6) < 0.17;
        return body || pod;
    }

    /** One pentagon in the middle, and five around it. */
    private static boolean isPatch(double x, double y) {
        double fifth = 2 * Math.PI / 5;
        double angle = Math.abs(Math.IEEEremainder(Math.atan2(y, x), fifth));
        double radius = Math.hypot(x, y);
        double out = radius * Math.cos(angle);
        double aside = radius * Math.sin(angle);
        boolean middle = radius * Math.cos(fifth / 2 - angle) < 0.29;
        boolean outer = aside < Math.min((out - 0.6) * 1.4, 0.3);
        return radius < 0.95 && (middle || outer || aside < 0.02);
    }

    private static boolean isHalfBolt(double x, double y) {
        return y < 0.16 && x < -0.3 * y + 0.06 && x > -0.82 * y - 0.45;
    }
}
