package dev.covey.examples.dungeon;

import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.Res;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.Journal.Note;
import dev.covey.rng.RngComponent;
import java.util.Optional;

/** Turns the player's order into a move, and counts the turns. */
final class Turns {
    private static final int TURNS_PER_HEALING = 12;

    private Turns() {}

    @GameSystem
    static void walk(
            Hero hero,
            PlaceMut place,
            RngComponent dice,
            Order order,
            Res<TileGrid> tiles,
            Query<Foe> foes,
            MessageWriter<Combat.Blow> blows,
            MessageWriter<Moved> moves,
            MessageWriter<Taken> turns) {
        Place ahead = order.act().from(place.get());
        if (order.act() == Order.Act.WAIT) {
            turns.send(new Taken());
        } else if (!ahead.equals(place.get()) && new Level(tiles.get()).isOpen(ahead)) {
            Optional<Foe> foe =
                    foes.stream().filter(each -> each.place().equals(ahead)).findFirst();
            if (foe.isPresent()) {
                blows.send(new Combat.Blow(foe.get().entity(), hero.attack() + dice.intBetween(0, 2)));
            } else {
                place.set(ahead);
                moves.send(new Moved());
            }
            turns.send(new Taken());
        }
    }

    @GameSystem
    @With(Hero.class)
    static void pass(HealthMut health, JournalMut journal) {
        journal.turn(journal.turn() + 1);
        if (journal.turn() % TURNS_PER_HEALING == 0) {
            health.set(health.get().plus(1));
        }
    }

    @GameSystem
    static void chronicle(MessageReader<Note> notes, JournalMut journal) {
        notes.forEach(note -> journal.set(journal.get().with(note.text())));
    }

    /** The hero has spent a turn, so the monsters get theirs. Walking into a wall spends none. */
    @Message
    record Taken() {}

    /** The hero has stepped onto another tile. */
    @Message
    record Moved() {}
}
