package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that describe the arena match that a server hosts. */
final class MatchOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--slots", paramLabel = "N", description = "Fighters on the pitch. Default: ${DEFAULT-VALUE}.")
    int slots = 10;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "Players to wait for. Later ones are invited at a kickoff. Default: ${DEFAULT-VALUE}.")
    int players = 1;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    void validate() {
        Flags.requireRange(spec, "--slots", slots, Pitch.MIN_SLOTS, Pitch.MAX_SLOTS);
        Flags.requireRange(spec, "--players", players, 0, slots);
    }

    App create() {
        return Arena.create(seed, slots, Settings.byInvitation(players));
    }
}
