package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Replay;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.colony.Colony;
import dev.covey.examples.dungeon.Dungeon;
import dev.covey.examples.swarm.Swarm;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The games whose replays the launcher can play. A replay names its game in a note. */
final class RecordedGames {
    private static final String NOTE = "game";

    // A replay's start state replaces the seed and the population, so any will do.
    private static final Map<String, Function<DefinitionsOption, App>> BY_NAME = new TreeMap<>(Map.of(
            SwarmCommand.NAME, unused -> Swarm.create(0, 1),
            DungeonCommand.NAME, unused -> Dungeon.create(0),
            ColonyCommand.NAME, definitions -> Colony.create(0, definitions.plugin()),
            ArenaCommand.NAME, unused -> Arena.create(0, Pitch.MIN_SLOTS, Settings.CASUAL)));

    private RecordedGames() {}

    /** Returns the options with which a game records, so that its replays can be told from the others'. */
    static RecordOptions options(String game) {
        return RecordOptions.defaults().note(NOTE, game);
    }

    /** Refuses the replay of any other game. */
    static void require(String game, Replay replay, Path file) {
        if (!game.equals(replay.notes().get(NOTE))) {
            throw new FormatException("The replay " + file + " is of another game than the " + game + ".");
        }
    }

    /** Sets up the game that a replay is of. */
    static App create(Replay replay, Path file, DefinitionsOption definitions) {
        Function<DefinitionsOption, App> game = BY_NAME.get(replay.notes().getOrDefault(NOTE, ""));
        if (game == null) {
            throw new FormatException("The replay " + file + " is not of a game that this launcher has: "
                    + String.join(", ", BY_NAME.keySet()) + ".");
        }
        return game.apply(definitions);
    }
}
