package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.RealTime;
import dev.covey.ecs.Res;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.Floor;
import dev.covey.examples.dungeon.Health;
import dev.covey.examples.dungeon.Hero;
import dev.covey.examples.dungeon.Item;
import dev.covey.examples.dungeon.Level;
import dev.covey.examples.dungeon.Monster;
import dev.covey.examples.dungeon.Place;
import dev.covey.examples.dungeon.Species;
import dev.covey.examples.dungeon.Wound;
import dev.covey.examples.window.Canvas;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the part of the floor that is around the hero. */
final class MapPainter {
    static final int WIDTH = 960;

    private static final int PIXEL = 4;
    private static final int TILE = Pictures.PIXELS * PIXEL;
    private static final int WALLS_PER_TORCH = 5;
    private static final int TILES_PER_LITTER = 11;
    private static final Color HURT = Color.valueOf("ff8070");
    private static final List<Color> STONE = Stream.of("ffd9ae", "d6eeb0", "d4ccff", "ffb49a")
            .map(Color::valueOf)
            .toList();
    private static final Color MEMORY = Color.valueOf("56629a");
    private static final Color TORCHLIGHT = Color.valueOf("ffa84070");
    private static final Color SHADOW = Color.valueOf("0a081450");

    private final Canvas canvas;
    private final Pictures pictures;
    private final Masonry masonry;
    private final Vector2 eye = new Vector2();
    private final Color tint = new Color();

    MapPainter(Canvas canvas, Pictures pictures) {
        this.canvas = canvas;
        this.pictures = pictures;
        masonry = new Masonry(canvas.sharp());
    }

    @GameSystem
    @With(Hero.class)
    void terrain(Sprite hero, Res<TileGrid> tiles, State<Floor> floor, RealTime time) {
        eye.set(hero.x, hero.y);
        canvas.rectangle(0, 0, WIDTH, Canvas.HEIGHT, Ink.NIGHT);
        Level level = new Level(tiles.get());
        List<Place> known = Level.PLACES.stream()
                .filter(place -> level.sight(place) != Level.Sight.UNKNOWN)
                .toList();
        for (Place place : known) {
            float far = Math.min(1, eye.dst2(place.x(), place.y()) / (Level.SIGHT * Level.SIGHT));
            tint.set(STONE.get(floor.get().ordinal())).lerp(MEMORY, level.isVisible(place) ? 0.6f * far : 1);
            tile(level, place);
        }
        known.stream()
                .filter(place -> Masonry.isFace(level, place) && (place.x() + place.y()) % WALLS_PER_TORCH == 0)
                .forEach(place ->
                        torch(left(place.x() + 0.5f), top(place.y() + 0.5f), time.elapsedSeconds() * 9 + place.x()));
    }

    @GameSystem
    void item(Item item, Place place, Res<TileGrid> tiles) {
        Level level = new Level(tiles.get());
        if (level.sight(place) != Level.Sight.UNKNOWN) {
            lying(pictures.of(item), place, level.isVisible(place) ? Color.WHITE : Ink.DIM);
        }
    }

    @GameSystem
    void creature(Sprite sprite, Place place, Health health, @Nullable Monster monster, Res<TileGrid> tiles) {
        if (!new Level(tiles.get()).isVisible(place)) {
            return;
        }
        float x = left(sprite.x);
        float y = top(sprite.y);
        canvas.rectangle(x + PIXEL, y + TILE - 2 * PIXEL, TILE - 2 * PIXEL, 2 * PIXEL, SHADOW);
        TextureRegion picture = monster == null ? pictures.hero() : pictures.of(monster.species());
        boolean mirrored = monster == null ? sprite.facingLeft : sprite.x > eye.x + 0.5f;
        int pixel = monster != null && monster.species() == Species.DRAGON ? PIXEL + 2 : PIXEL;
        float side = (Pictures.PIXELS + 2) * pixel;
        float width = mirrored ? -side : side;
        canvas.image(
                picture,
                x + (TILE - width) / 2,
                y + TILE - side,
                width,
                side,
                sprite.flashSeconds > 0 ? HURT : Color.WHITE);
        if (monster != null && health.points() < health.max()) {
            canvas.rectangle(x + 2, y + TILE - side - 6, TILE - 4, 8, Ink.NIGHT);
            canvas.rectangle(x + 4, y + TILE - side - 4, (TILE - 8f) * health.points() / health.max(), 4, Ink.BLOOD);
        }
    }

    @GameSystem
    void number(Effects.Rising number) {
        if (number.seconds() < 0) {
            return;
        }
        Wound wound = number.wound();
        float age = number.seconds() / Effects.NUMBER_SECONDS;
        String text = String.format(Locale.ROOT, "%+d", -wound.points());
        float x = left(wound.place().x() + 0.5f);
        float y = top(wound.place().y() - 0.6f - age);
        canvas.centered(text, x + 3, y + 3, 3, Ink.NIGHT);
        canvas.centered(text, x, y, 3, wound.points() > 0 ? Ink.GOLD : Ink.LIFE);
    }

    private void tile(Level level, Place place) {
        float x = left(place.x());
        float y = top(place.y());
        canvas.image(masonry.of(level, place), x, y, TILE, TILE, tint);
        if (level.terrain(place) == Level.Terrain.GROUND && Masonry.lot(place) % TILES_PER_LITTER == 0) {
            lying(pictures.litter(Masonry.lot(place)), place, tint.mul(0.7f, 0.7f, 0.7f, 0.7f));
        }
        if (level.isOpen(place) && !level.isOpen(place.plus(0, -1))) {
            canvas.rectangle(x, y, TILE, 3 * PIXEL, SHADOW);
        }
        if (!level.isOpen(place) && !Masonry.isFace(level, place)) {
            masonry.rims(level, place).forEach(rim -> canvas.image(rim, x, y, TILE, TILE, tint));
        }
    }

    private void torch(float x, float y, double phase) {
        float flicker = MathUtils.sin((float) (phase % MathUtils.PI2));
        canvas.glow(x, y, 2.2f * TILE + PIXEL * flicker, TORCHLIGHT);
        canvas.rectangle(x - PIXEL, y, 2 * PIXEL, 4 * PIXEL, Ink.NIGHT);
        canvas.rectangle(x - 1.5f * PIXEL, y - 3 * PIXEL, 3 * PIXEL, 3 * PIXEL, Color.ORANGE);
        canvas.rectangle(x - PIXEL / 2f, y - (flicker > 0 ? 5 : 4) * PIXEL, PIXEL, 2 * PIXEL, Color.ORANGE);
        canvas.rectangle(x - PIXEL / 2f, y - 2 * PIXEL, PIXEL, 2 * PIXEL, Color.WHITE);
    }

    private void lying(TextureRegion picture, Place place, Color color) {
        canvas.image(
                picture, left(place.x()) - PIXEL, top(place.y()) - PIXEL, TILE + 2 * PIXEL, TILE + 2 * PIXEL, color);
    }

    private float left(float x) {
        return Math.round(x * TILE) - scroll(eye.x, Level.WIDTH, WIDTH);
    }

    private float top(float y) {
        return Math.round(y * TILE) - scroll(eye.y, Level.HEIGHT + 2, Canvas.HEIGHT); // The journal covers two rows.
    }

    private static int scroll(float centre, int tiles, int window) {
        return MathUtils.clamp(Math.round((centre + 0.5f) * TILE) - window / 2, 0, tiles * TILE - window);
    }
}
