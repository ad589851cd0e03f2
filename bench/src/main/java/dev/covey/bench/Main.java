package dev.covey.bench;

import dev.covey.bench.arena.ArenaRuns;
import dev.covey.bench.report.Measurement;
import dev.covey.bench.report.RatioTable;
import dev.covey.bench.report.Report;
import dev.covey.bench.report.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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

/**
 * Runs the benchmarks and prints a table of ratios. It takes JMH's own arguments, or {@code games} and those of
 * {@link GameRuns}. With {@code record} before them it also keeps the results, from which {@code report} writes the
 * tables of the manual and the README. {@code sizes} prints the footprints.
 */
public final class Main {
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);

    private Main() {}

    public static void main(String[] args) throws RunnerException, IOException {
        String command = args.length == 0 ? "" : args[0];
        String[] rest = Arrays.stream(args).skip(1).toArray(String[]::new);
        if (List.of("record", "report").contains(command) && !Files.exists(Report.JMH_RESULTS)) {
            System.err.println(
                    "There is no " + Report.JMH_RESULTS + " here. Run this from the root of the repository.");
            System.exit(2);
        }
        switch (command) {
            case "sizes" -> Footprint.print(System.out);
            case "arena" -> System.exit(ArenaRuns.run(rest));
            case "games" -> games(List.of(rest));
            case "report" -> Report.write(Path.of(""));
            case "record" -> record(rest);
            default -> measure(args);
        }
    }

    private static void record(String[] args) throws RunnerException, IOException {
        if (args.length > 0 && args[0].equals("games")) {
            Results.replace(Report.GAME_RESULTS, games(List.of(args).subList(1, args.length)));
        } else {
            Results.append(Report.JMH_RESULTS, measure(args));
        }
    }

    private static List<Measurement> games(List<String> words) throws IOException {
        GameRuns runs;
        try {
            runs = new GameRuns(words);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + "\n" + GameRuns.USAGE);
            System.exit(2);
            return List.of();
        }
        return runs.run();
    }

    private static List<Measurement> measure(String[] args) throws RunnerException, IOException {
        CommandLineOptions given;
        try {
            given = new CommandLineOptions(args);
        } catch (CommandLineOptionException e) {
            System.err.println(e.getMessage() + " Use -h for JMH's flags.");
            System.exit(2);
            return List.of();
        }
        if (given.shouldHelp()) {
            given.showHelp();
            return List.of();
        }
        List<Measurement> measurements = new Runner(withDefaults(given))
                .run().stream().map(Measurement::of).toList();
        RatioTable.print(measurements, System.out);
        return measurements;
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
