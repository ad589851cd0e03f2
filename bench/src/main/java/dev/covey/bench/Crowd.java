package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.bench.game.Game;
import dev.covey.bench.timing.WarmUp;
import java.util.ArrayList;
import java.util.List;

/** Reads a contender's name. One that ends in {@code -crowded} is measured after its library has run the big game. */
final class Crowd {
    private static final String SUFFIX = "-crowded";

    // Kept, because the JIT forgets the classes that the collector unloads.
    private static final List<Game> PLAYED = new ArrayList<>();

    private Crowd() {}

    static Contender contender(String with) {
        return Contender.named(gather(with));
    }

    /** Runs the game if the name asks for it, and returns the rest of the name. */
    static String gather(String with) {
        if (with.endsWith(SUFFIX)) {
            play(with.substring(0, with.indexOf('-')));
        }
        return with.replace(SUFFIX, "");
    }

    static void play(String library) {
        Game game = Game.named(library, 10_000);
        WarmUp.untilQuiet(game::tick);
        PLAYED.add(game);
    }
}
