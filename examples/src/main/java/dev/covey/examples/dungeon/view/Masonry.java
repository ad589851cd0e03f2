package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.covey.examples.dungeon.Level;
import dev.covey.examples.dungeon.Place;
import dev.covey.examples.window.Sheet;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** The pictures of the terrain, in greys that each floor tints. */
final class Masonry {
    private static final int SIDE = Pictures.PIXELS;
    private static final int VARIANTS = 8;
    private static final int RIM = 0xd8d8d8ff;

    private final List<TextureRegion> grounds = new ArrayList<>();
    private final List<TextureRegion> faces = new ArrayList<>();
    private final List<TextureRegion> tops = new ArrayList<>();
    private final List<TextureRegion> rims = new ArrayList<>();
    private final TextureRegion stairs;

    Masonry(Sheet sheet) {
        Rng grain = new WyRand(1);
        for (int i = 0; i < VARIANTS; i++) {
            int variant = i;
            grounds.add(paint(
                    sheet, (x, y) -> flagstone(x, y, variant) + (grain.chance(0.07) ? grain.intBetween(-9, 6) : 0)));
            faces.add(paint(sheet, (x, y) -> brick(x, y, variant) + grain.intBetween(-2, 2)));
            tops.add(paint(sheet, (x, y) -> 24 + (grain.chance(0.15) ? 4 : 0)));
        }
        for (Place side : new Place(0, 0).around()) {
            rims.add(sheet.paint(SIDE, SIDE, (x, y) -> isRim(x, side.x()) || isRim(y, side.y()) ? RIM : 0));
        }
        stairs = paint(
                sheet,
                (x, y) ->
                        x % (SIDE - 1) == 0 || y == 0 ? 90 : Math.max(0, (y % 3 == 1 ? 100 : 62) - 22 * ((y - 1) / 3)));
    }

    /** Returns a number that is always the same for a place, and looks random. */
    static int lot(Place place) {
        int mixed = (place.x() * 73_856_093) ^ (place.y() * 19_349_663);
        return (mixed * 0x9e3779b9) >>> 16;
    }

    /** Returns whether a tile is a wall that shows its front. */
    static boolean isFace(Level level, Place place) {
        return !level.isOpen(place) && level.isOpen(place.plus(0, 1));
    }

    TextureRegion of(Level level, Place place) {
        return switch (level.terrain(place)) {
            case STAIRS -> stairs;
            case GROUND -> grounds.get(lot(place) % VARIANTS);
            case ROCK -> (isFace(level, place) ? faces : tops).get(lot(place) % VARIANTS);
        };
    }

    /** Returns the bright edges of a wall's top, one for each side on which something lower has been seen. */
    Stream<TextureRegion> rims(Level level, Place wall) {
        List<Place> sides = wall.around();
        return sides.stream()
                .filter(side -> level.sight(side) != Level.Sight.UNKNOWN && (level.isOpen(side) || isFace(level, side)))
                .map(side -> rims.get(sides.indexOf(side)));
    }

    private static boolean isRim(int pixel, int towards) {
        return towards < 0 ? pixel < 2 : towards > 0 && pixel >= SIDE - 2;
    }

    private static int flagstone(int x, int y, int variant) {
        int stone = variant < 2 ? SIDE / 2 : SIDE;
        boolean joint = x % stone == stone - 1 || y % stone == stone - 1;
        boolean crack = variant == 2 && x > 3 && y == x * 2 / 3 - x % 2;
        return joint || crack ? 38 : (y % stone == 0 ? 55 : 49) + variant % 3 * 2;
    }

    private static int brick(int x, int y, int variant) {
        int along = x + y / 3 % 2 * 3;
        boolean mortar = y % 3 == 2 || along % 6 == 5;
        return y < 2 ? 96 : mortar ? 40 : 84 - y * 2 - (along / 6 + y / 3 * 2 + variant) % 3 * 6;
    }

    private static TextureRegion paint(Sheet sheet, IntBinaryOperator percentWhite) {
        return sheet.paint(SIDE, SIDE, (x, y) -> {
            float grey = percentWhite.applyAsInt(x, y) / 100f;
            return Color.rgba8888(grey, grey, grey, 1);
        });
    }
}
