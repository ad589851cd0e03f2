package dev.covey.examples;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --threads} flag. */
final class ThreadsOption {
    private static final int MAX_THREADS = 1024;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--threads", paramLabel = "K", description = "Threads to run on. Default: one per core.")
    int threads = Runtime.getRuntime().availableProcessors();

    static long within(CommandSpec spec, String flag, long value, long min, long max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), flag + " must be from " + min + " to " + max + ", but is " + value + ".");
        }
        return value;
    }

    int count() {
        return (int) within(spec, "--threads", threads, 1, MAX_THREADS);
    }
}
