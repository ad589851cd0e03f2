package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.Relations;
import dev.covey.ecs.Res;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.CarriedBy;
import dev.covey.examples.dungeon.Floor;
import dev.covey.examples.dungeon.Foe;
import dev.covey.examples.dungeon.Health;
import dev.covey.examples.dungeon.Hero;
import dev.covey.examples.dungeon.Journal;
import dev.covey.examples.dungeon.Level;
import dev.covey.examples.dungeon.Place;
import dev.covey.examples.dungeon.Thing;
import dev.covey.examples.window.Canvas;
import dev.covey.rng.WorldSeed;
import java.util.List;

/** The hero's figures, the pack, a chart of the floor, the keys and the journal. */
final class SideBar {
    private static final int LEFT = MapPainter.WIDTH + 20;
    private static final int WIDTH = 280;
    private static final int LINE = 22;
    private static final int SLOT = 64;
    private static final int SLOTS_PER_ROW = 4;
    private static final int DOT = WIDTH / Level.WIDTH;

    private final Canvas canvas;
    private final Pictures pictures;
    private final List<String> keys;
    private final Color faded = new Color();

    /** Takes each key with what it does, as {@code "Esc=menu"}. */
    SideBar(Canvas canvas, Pictures pictures, List<String> keys) {
        this.canvas = canvas;
        this.pictures = pictures;
        this.keys = keys;
    }

    @GameSystem
    void hero(Hero hero, Health health, State<Floor> floor, Journal journal, WorldSeed seed) {
        canvas.rectangle(MapPainter.WIDTH, 0, Canvas.WIDTH - MapPainter.WIDTH, Canvas.HEIGHT, Ink.PANEL);
        canvas.rectangle(MapPainter.WIDTH, 0, 2, Canvas.HEIGHT, Ink.EDGE);
        canvas.text("The " + floor.get(), LEFT, 18, 4, Ink.GOLD);
        pair("floor", floor.get().depth() + " of " + Floor.values().length, 0, 64);
        pair("turn", "" + journal.turn(), 1, 64);
        bar("health " + health.points() + " / " + health.max(), (float) health.points() / health.max(), 96, Ink.BLOOD);
        bar("rank " + hero.rank(), (float) hero.experience() / hero.promotion(), 130, Ink.SKY);
        pair("attack", "" + hero.attack(), 0, 170);
        pair("armour", "" + hero.armor(), 1, 170);
        pair("seed", "" + seed.value(), 0, 548);
        for (int i = 0; i < keys.size(); i++) {
            String[] key = keys.get(i).split("=", 2);
            pair(key[1], key[0], i % 2, 616 + (i - i % 2) * LINE / 2f);
        }
    }

    @GameSystem
    @With(Hero.class)
    void pack(Entity hero, Relations<CarriedBy> packs, Query<Thing> things) {
        List<Entity> pack = packs.sources(hero);
        for (int slot = 0; slot < Hero.PACK_SLOTS; slot++) {
            int x = LEFT + slot % SLOTS_PER_ROW * (SLOT + 8);
            int y = 204 + slot / SLOTS_PER_ROW * (SLOT + 8);
            canvas.rectangle(x, y, SLOT, SLOT, Ink.EDGE);
            canvas.rectangle(x + 2, y + 2, SLOT - 4, SLOT - 4, Ink.PANEL);
            if (slot < pack.size()) {
                canvas.image(pictures.of(things.get(pack.get(slot)).item()), x + 6, y + 6, 56, 56, Color.WHITE);
            }
            canvas.text("" + (slot + 1), x + 5, y + 5, 2, slot < pack.size() ? Ink.DIM : Ink.EDGE);
        }
    }

    @GameSystem
    @With(Hero.class)
    void chart(Place hero, Res<TileGrid> tiles, Query<Foe> foes) {
        Level level = new Level(tiles.get());
        canvas.rectangle(LEFT, 356, WIDTH, Level.HEIGHT * DOT, Ink.NIGHT);
        for (Place place : Level.PLACES) {
            if (level.isOpen(place) && level.sight(place) != Level.Sight.UNKNOWN) {
                dot(
                        place,
                        level.terrain(place) == Level.Terrain.STAIRS
                                ? Ink.GOLD
                                : level.isVisible(place) ? Ink.DIM : Ink.EDGE);
            }
        }
        foes.stream().map(Foe::place).filter(level::isVisible).forEach(place -> dot(place, Ink.BLOOD));
        dot(hero, Ink.TEXT);
    }

    @GameSystem
    void journal(Journal journal) {
        List<String> lines = journal.lines();
        for (int age = 0; age < lines.size(); age++) {
            String line = lines.get(lines.size() - 1 - age);
            int y = Canvas.HEIGHT - 32 - age * LINE;
            canvas.rectangle(
                    10,
                    y - 3,
                    canvas.textWidth(line, 2) + 12,
                    LINE,
                    faded.set(Ink.NIGHT).mul(1, 1, 1, 0.8f));
            canvas.text(line, 16, y, 2, faded.set(Ink.TEXT).lerp(Ink.EDGE, age * 0.18f));
        }
    }

    private void pair(String label, String value, int column, float y) {
        canvas.text(value, canvas.text(label + " ", LEFT + column * (WIDTH / 2f + 14), y, 2, Ink.DIM), y, 2, Ink.TEXT);
    }

    private void bar(String label, float part, int y, Color color) {
        canvas.rectangle(LEFT, y, WIDTH, 28, Ink.NIGHT);
        canvas.rectangle(LEFT, y, WIDTH * Math.min(1, part), 28, color);
        canvas.text(label, LEFT + 10, y + 7, 2, Ink.TEXT);
    }

    private void dot(Place place, Color color) {
        canvas.rectangle(LEFT + place.x() * DOT, 356 + place.y() * DOT, DOT, DOT, color);
    }
}
