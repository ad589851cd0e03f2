package dev.covey.examples;

import dev.covey.examples.arena.online.Pass;
import picocli.CommandLine.Option;

/** The flags on which a client and its server must agree. */
final class PassOptions {
    @Option(names = "--token", paramLabel = "TEXT", description = "The match's password. Default: none.")
    String token = "";

    @Option(names = "--game-version", paramLabel = "V", description = "The version to name. Default: ${DEFAULT-VALUE}.")
    String gameVersion = Pass.VERSION;

    Pass pass() {
        return new Pass(gameVersion, token);
    }
}
