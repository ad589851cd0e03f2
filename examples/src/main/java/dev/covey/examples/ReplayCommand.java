package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Desync;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a replay. Exits with 0 only if every recorded digest matches.")
final class ReplayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "F", description = "A file written by --record.")
    Path file;

    @Mixin
    DefinitionsOption definitions;

    @Mixin
    ThreadsOption threads;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        int threadCount = threads.count();
        Replay replay = Replay.read(file);
        PrintWriter out = spec.commandLine().getOut();
        try (App app = inspect.applyTo(
                        RecordedGames.create(replay, file, definitions).threads(threadCount));
                Playback playback = replay.play(app)) {
            describe(replay, out);
            Optional<Desync> desync = playback.verify();
            if (replay.endsInFailure() && desync.isEmpty()) {
                out.println("That step did not throw this time.");
            }
            desync.ifPresent(out::println);
            out.println("tick=" + app.tickCount() + " digests_checked=" + playback.digestsChecked() + " matched="
                    + desync.isEmpty());
            out.println(Report.digest(app.digest()));
            return desync.isEmpty() ? 0 : 1;
        }
    }

    // Before playing, as the replay of a crash ends in that crash.
    private static void describe(Replay replay, PrintWriter out) {
        if (replay.endsInFailure()) {
            out.println("The game crashed in the step after tick " + replay.lastTick() + ".");
        } else if (!replay.isComplete()) {
            out.println("The recording was cut short. Its last whole tick is " + replay.lastTick() + ".");
        }
        if (replay.unreadBytes() > 0) {
            out.println("The rest of the file cannot be read: unread_bytes=" + replay.unreadBytes());
        }
        if (replay.restoreCount() > 0) {
            out.println("The run was not played straight through: restores=" + replay.restoreCount());
        }
        out.flush();
    }
}
