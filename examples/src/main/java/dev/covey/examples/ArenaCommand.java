package dev.covey.examples;

import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.arena.online.Host;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "arena",
        description = "A networked game of two teams and a ball.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ArenaPlayCommand.class, ArenaServerCommand.class, ArenaBotsCommand.class, ArenaDemoCommand.class
        })
final class ArenaCommand {
    static final String NAME = "arena";
    static final int MAX_SECONDS = 30_000_000;

    /** Starts recording a server's match, if a file is given. */
    static @Nullable Recorder record(Host host, @Nullable Path file) {
        return file == null ? null : Recorder.start(host.app(), file, RecordedGames.options(NAME));
    }
}
