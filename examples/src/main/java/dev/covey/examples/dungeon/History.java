package dev.covey.examples.dungeon;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.save.Saves;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Undo, saving and loading. None of them knows what is in a dungeon. */
public final class History {
    public static final int MAX_UNDOS = 500;

    private final App app;
    private final Snapshot start;
    private final Deque<Snapshot> turns = new ArrayDeque<>();
    private int turn;

    // snippet: undo
    public History(App app) {
        this.app = app.startup();
        start = app.snapshot();
        remember();
        app.follow(input -> {
            if (turn != app.world().resource(Journal.class).turn()) {
                remember();
            }
        });
    }

    /** Takes back the latest turn, and returns false if there is none to take back. */
    public boolean undo() {
        if (turns.size() == 1) {
            return false;
        }
        turns.removeLast();
        goTo(turns.removeLast());
        return true;
    }

    private void goTo(Snapshot state) {
        app.restore(state);
        app.forgetFuture(); // The turns to come are new ones, and their effects are to be shown.
        remember();
    }

    private void remember() {
        turn = app.world().resource(Journal.class).turn();
        turns.addLast(app.snapshot());
        if (turns.size() > MAX_UNDOS + 1) {
            turns.removeFirst();
        }
    }
    // snippet: end

    /** Goes back to where this history began. Like a load, it counts as a turn that can be taken back. */
    public void startOver() {
        goTo(start);
    }

    public void save(Path file) {
        Saves.write(app, file);
    }

    /** Goes on from a save. If that fails, the game is as it was. */
    public void load(Path file) {
        goTo(read(file));
    }

    /** Returns the state in a save of the dungeon. */
    public static Snapshot read(Path file) {
        // Any save of this launcher would load, as it knows the types of all its games.
        try (App saved = Dungeon.create(0)) {
            Saves.load(saved, file);
            if (saved.world().query(Adventurer.class).count() != 1) {
                throw new FormatException("The save " + file + " is of another game than the dungeon.");
            }
            return saved.snapshot();
        }
    }
}
