package dev.covey.examples;

import dev.covey.examples.tour.Tour;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "tour", description = "Lists the tiny examples, one for each topic of the manual, or runs one.")
final class TourCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The example to run.")
    @Nullable
    String name;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (name == null) {
            Tour.STOPS.forEach(stop -> out.printf("%-14s %s%n", stop.name(), stop.summary()));
            return;
        }
        Tour.find(name)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(), "There is no example " + name + ". Run tour to list them."))
                .example()
                .run();
    }
}
