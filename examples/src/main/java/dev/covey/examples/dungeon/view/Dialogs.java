package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.Relations;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import dev.covey.examples.dungeon.CarriedBy;
import dev.covey.examples.dungeon.Fate;
import dev.covey.examples.dungeon.Floor;
import dev.covey.examples.dungeon.Hero;
import dev.covey.examples.dungeon.Item;
import dev.covey.examples.dungeon.Journal;
import dev.covey.examples.dungeon.Thing;
import dev.covey.examples.window.Canvas;
import java.util.List;

/** The boxes over the map. Each is drawn in one state. */
final class Dialogs {
    private static final Color VEIL = Color.valueOf("0b0a14a0");
    private static final int WIDTH = 600;
    private static final int LEFT = (MapPainter.WIDTH - WIDTH) / 2;
    private static final int MIDDLE = MapPainter.WIDTH / 2;
    private static final int ROW = 48;

    private final Canvas canvas;
    private final Pictures pictures;

    Dialogs(Canvas canvas, Pictures pictures) {
        this.canvas = canvas;
        this.pictures = pictures;
    }

    @GameSystem
    @With(Hero.class)
    void pack(Entity hero, Relations<CarriedBy> packs, Query<Thing> things, Screen.Cursor cursor) {
        List<Entity> pack = packs.sources(hero);
        int top = box(
                "Pack", Math.max(1, pack.size()), pack.isEmpty() ? "Esc closes" : "Enter uses, D drops, Esc closes");
        for (int row = 0; row < pack.size(); row++) {
            Item item = things.get(pack.get(row)).item();
            int y = top + row * ROW;
            Color color = mark(row == cursor.row(), y);
            canvas.image(pictures.of(item), LEFT + 28, y + 3, 42, 42, Color.WHITE);
            canvas.text(item.kind().toString(), LEFT + 86, y + 13, 3, color);
            canvas.text(item.effect(), LEFT + 290, y + 18, 2, Ink.DIM);
        }
        if (pack.isEmpty()) {
            canvas.centered("It is empty.", MIDDLE, top + 13, 3, Ink.TEXT);
        }
    }

    @GameSystem
    void menu(Screen.Cursor cursor) {
        int top = box("Menu", Screen.Choice.values().length, "Up and Down choose, Enter confirms");
        for (Screen.Choice choice : Screen.Choice.values()) {
            int y = top + choice.ordinal() * ROW;
            canvas.centered(choice.label, MIDDLE, y + 13, 3, mark(choice.ordinal() == cursor.row(), y));
        }
    }

    @GameSystem
    void ending(State<Fate> fate, State<Floor> floor, Journal journal) {
        boolean won = fate.get() == Fate.WON;
        int top = box(won ? "The amulet is yours" : "You have died", 1, "");
        canvas.centered("in the " + floor.get() + ", on turn " + journal.turn(), MIDDLE, top + 13, 3, Ink.TEXT);
    }

    @GameSystem
    void notice(Screen.Notice notice) {
        List<String> lines = canvas.wrap(notice.text(), MapPainter.WIDTH - 40, 2);
        canvas.rectangle(0, 0, MapPainter.WIDTH, 18 + lines.size() * 22, Ink.EDGE);
        for (int i = 0; i < lines.size(); i++) {
            canvas.centered(lines.get(i), MIDDLE, 12 + i * 22, 2, Ink.TEXT);
        }
    }

    /** Draws a box with room for some rows, and returns the top of the first. */
    private int box(String title, int rows, String hint) {
        int height = rows * ROW + (hint.isEmpty() ? 100 : 130);
        int top = (Canvas.HEIGHT - height) / 2;
        canvas.rectangle(0, 0, MapPainter.WIDTH, Canvas.HEIGHT, VEIL);
        canvas.rectangle(LEFT - 4, top - 4, WIDTH + 8, height + 8, Ink.EDGE);
        canvas.rectangle(LEFT, top, WIDTH, height, Ink.PANEL);
        canvas.centered(title, MIDDLE, top + 24, 4, Ink.GOLD);
        canvas.centered(hint, MIDDLE, top + height - 34, 2, Ink.DIM);
        return top + 76;
    }

    /** Highlights a row if it is the chosen one, and returns the colour for its text. */
    private Color mark(boolean chosen, int y) {
        if (chosen) {
            canvas.rectangle(LEFT + 16, y, WIDTH - 32, ROW, Ink.EDGE);
        }
        return chosen ? Ink.GOLD : Ink.TEXT;
    }
}
