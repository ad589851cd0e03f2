package dev.covey.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks and prints a table of ratios. It takes JMH's own arguments, or {@code sizes} alone. */
public final class Main {
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);

    private Main() {}

    public static void main(String[] args) throws RunnerException, IOException {
        if (List.of(args).equals(List.of("sizes"))) {
            Footprint.print(System.out);
            return;
        }
        CommandLineOptions given;
        try {
            given = new CommandLineOptions(args);
        } catch (CommandLineOptionException e) {
            System.err.println(e.getMessage() + " Use -h for JMH's flags.");
            System.exit(2);
            return;
        }
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        RatioTable.print(new Runner(withDefaults(given)).run(), System.out);
        if (given.getIncludes().isEmpty()) {
            Footprint.print(System.out);
        }
    }

    private static Options withDefaults(CommandLineOptions given) {
        return new OptionsBuilder()
                .parent(given)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(given.getForkCount().orElse(2))
                .warmupIterations(given.getWarmupIterations().orElse(3))
                .warmupTime(given.getWarmupTime().orElse(ITERATION))
                .measurementIterations(given.getMeasurementIterations().orElse(4))
                .measurementTime(given.getMeasurementTime().orElse(ITERATION))
                // On a virtual machine the first touch of a page can cost more than the work.
                .jvmArgsPrepend("-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch")
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
    }
}
