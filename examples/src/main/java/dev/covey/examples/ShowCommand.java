package dev.covey.examples;

import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.SaveContents;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "show", description = "Lists the header, types and counts of a save or replay.")
final class ShowCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "F", description = "A save or replay of any game.")
    Path file;

    @Option(names = "--json", description = "Print the whole state as JSON: for a replay, its start state.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        boolean replay = Replay.isReplay(file);
        if (json) {
            (replay ? Replay.read(file).startState() : SaveContents.read(file)).writeJson(out);
        } else {
            out.println(replay ? Replay.read(file) : SaveContents.read(file));
        }
        out.flush();
        return 0;
    }
}
