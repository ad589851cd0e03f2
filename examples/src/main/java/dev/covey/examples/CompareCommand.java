package dev.covey.examples;

import dev.covey.ecs.save.Difference;
import dev.covey.ecs.save.SaveContents;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = "Lists the first differences between two saves. Exits with 0 only if there are none.")
final class CompareCommand implements Callable<Integer> {
    private static final int SHOWN = 20;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "F", description = "A save of any game.")
    Path left;

    @Parameters(index = "1", paramLabel = "G", description = "Another.")
    Path right;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        List<Difference> differences = SaveContents.read(left).differences(SaveContents.read(right), SHOWN + 1);
        differences.stream().limit(SHOWN).forEach(out::println);
        out.println(
                differences.isEmpty()
                        ? "The saves hold the same state."
                        : differences.size() > SHOWN
                                ? "The saves differ, in more places than these."
                                : "The saves differ.");
        return differences.isEmpty() ? 0 : 1;
    }
}
