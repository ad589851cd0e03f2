package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.Input.Keys;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.World;
import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.dungeon.Adventurer;
import dev.covey.examples.dungeon.Hero;
import dev.covey.examples.dungeon.History;
import dev.covey.examples.dungeon.Order;
import dev.covey.examples.dungeon.Order.Act;
import dev.covey.examples.dungeon.view.Screen.Choice;
import dev.covey.examples.dungeon.view.Screen.Cursor;
import dev.covey.examples.dungeon.view.Screen.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What each key does on each {@link Screen}. */
final class Controls {
    static final List<String> HELP =
            List.of("Arrows=go", "Space=wait", "1-8=use", "I=pack", "U=undo", "Esc=menu", "F5=save", "F9=load");
    static final Map<Integer, Act> MOVES = Map.of(
            Keys.UP,
            Act.NORTH,
            Keys.RIGHT,
            Act.EAST,
            Keys.DOWN,
            Act.SOUTH,
            Keys.LEFT,
            Act.WEST,
            Keys.W,
            Act.NORTH,
            Keys.D,
            Act.EAST,
            Keys.S,
            Act.SOUTH,
            Keys.A,
            Act.WEST,
            Keys.SPACE,
            Act.WAIT);

    private final World world;
    private final History history;
    private final Path saveFile;
    private final Consumer<Order> orders;

    Controls(App app, Path saveFile, Consumer<Order> orders) {
        world = app.world();
        history = new History(app);
        this.saveFile = saveFile;
        this.orders = orders;
    }

    Screen screen() {
        return world.state(Screen.class).get();
    }

    void press(int key) {
        world.removeResource(Notice.class);
        int row = world.resource(Cursor.class).row();
        switch (screen()) {
            case MAP -> onMap(key);
            case PACK -> inPack(key, row);
            case MENU -> inMenu(key, row);
        }
    }

    private void onMap(int key) {
        switch (key) {
            case Keys.I -> open(Screen.PACK);
            case Keys.ESCAPE -> open(Screen.MENU);
            case Keys.F5 -> choose(Choice.SAVE);
            case Keys.F9 -> choose(Choice.LOAD);
            case Keys.U -> {
                if (!history.undo()) {
                    say("There is no turn to take back.");
                }
            }
            default -> {
                if (key >= Keys.NUM_1 && key < Keys.NUM_1 + Hero.PACK_SLOTS) {
                    orders.accept(new Order(Act.USE, key - Keys.NUM_1));
                }
                Optional.ofNullable(MOVES.get(key)).map(Order::new).ifPresent(orders);
            }
        }
    }

    private void inPack(int key, int row) {
        switch (key) {
            case Keys.ENTER, Keys.D -> {
                orders.accept(new Order(key == Keys.D ? Act.DROP : Act.USE, row));
                open(Screen.MAP);
            }
            case Keys.I -> open(Screen.MAP);
            default -> browse(key, row, Math.max(1, Adventurer.pack(world).size()));
        }
    }

    private void inMenu(int key, int row) {
        if (key == Keys.ENTER) {
            choose(Choice.values()[row]);
            open(Screen.MAP);
        } else {
            browse(key, row, Choice.values().length);
        }
    }

    private void browse(int key, int row, int rows) {
        if (key == Keys.ESCAPE) {
            open(Screen.MAP);
        } else if (key == Keys.UP || key == Keys.DOWN) {
            world.insertResource(new Cursor(Math.floorMod(row + (key == Keys.UP ? -1 : 1), rows)));
        }
    }

    private void choose(Choice choice) {
        try {
            switch (choice) {
                case RESUME -> {}
                case SAVE -> {
                    history.save(saveFile);
                    say("Saved to " + saveFile + ".");
                }
                case LOAD -> {
                    history.load(saveFile);
                    say("Loaded " + saveFile + ". U takes that back.");
                }
                case START_OVER -> history.startOver();
                case QUIT -> world.send(AppExit.SUCCESS);
            }
        } catch (CoveyException e) {
            say(String.valueOf(e.getMessage()));
        }
    }

    private void open(Screen screen) {
        world.nextState(Screen.class).set(screen);
        world.insertResource(new Cursor(0));
    }

    private void say(String text) {
        world.insertResource(new Notice(text));
    }
}
