package dev.covey.examples.colony.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.examples.colony.Census;
import dev.covey.examples.colony.Chronicle;
import dev.covey.examples.colony.Resident;
import dev.covey.examples.colony.Task;
import dev.covey.examples.window.Canvas;
import java.util.List;
import java.util.Locale;

/** The side bar: the stores, who is doing what, the news and the keys. */
final class Ledger implements Plugin {
    private static final Color PANEL = Color.valueOf("1d2420");
    private static final Color DIM = Color.valueOf("93a596");
    private static final Color TEXT = Color.valueOf("f4f0e6");
    private static final Color GOLD = Color.valueOf("ffd76a");
    private static final int LEFT = ValleyPainter.WIDTH + 16;
    private static final int RIGHT = Canvas.WIDTH - 16;
    private static final int LINE = 20;
    private static final int ROSTER_TOP = 126;
    private static final int MAX_ROSTER = 17;
    private static final int NEWS_BOTTOM = 650;

    private final Canvas canvas;

    Ledger(Canvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public void build(App app) {
        app.addSystems(Schedules.LAST, LedgerSystems.draw(this));
    }

    @GameSystem
    void draw(World world) {
        Census census = Census.of(world);
        canvas.rectangle(ValleyPainter.WIDTH, 0, Canvas.WIDTH - ValleyPainter.WIDTH, Canvas.HEIGHT, PANEL);
        canvas.text("Day " + census.day(), LEFT, 14, 3, GOLD);
        alignRight(word(census.hour()), 21);
        row("Food", census.food(), 54);
        row("Wood", census.wood(), 54 + LINE);
        row("Friendships", census.friendships(), 54 + 2 * LINE);
        news(world.resource(Chronicle.class).lines(), roster(world) + LINE / 2);
        canvas.text("B, T plant at the mouse", LEFT, NEWS_BOTTOM + 18, 2, DIM);
        canvas.text("Space pauses, Esc quits", LEFT, NEWS_BOTTOM + 18 + LINE, 2, DIM);
    }

    /** Lists the settlers by name, and returns the y at which the list ends. */
    private int roster(World world) {
        List<Entity> settlers = world.index(Resident.class, "name").sorted();
        int y = ROSTER_TOP;
        for (Entity settler : settlers.subList(0, Math.min(MAX_ROSTER, settlers.size()))) {
            String task = world.find(settler, Task.class).map(Ledger::word).orElse("");
            row(world.get(settler, Resident.class).name(), world.has(settler, Disabled.class) ? "asleep" : task, y);
            y += LINE;
        }
        return y;
    }

    /** Writes as much of the news as fits, newest first. */
    private void news(List<String> items, int top) {
        int y = top;
        for (int i = items.size() - 1; i >= 0; i--) {
            List<String> lines = canvas.wrap(items.get(i), RIGHT - LEFT, 2);
            if (y + lines.size() * LINE > NEWS_BOTTOM) {
                return;
            }
            for (String line : lines) {
                canvas.text(line, LEFT, y, 2, i == items.size() - 1 ? GOLD : DIM);
                y += LINE;
            }
        }
    }

    private void row(String label, Object value, int y) {
        canvas.text(label, LEFT, y, 2, TEXT);
        alignRight(value.toString(), y);
    }

    private void alignRight(String text, int y) {
        canvas.text(text, RIGHT - canvas.textWidth(text, 2), y, 2, DIM);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
