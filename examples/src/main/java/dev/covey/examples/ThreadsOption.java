package dev.covey.examples;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --threads} flag. */
final class ThreadsOption {
    private static final int MAX_THREADS = 1024;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--threads", paramLabel = "K", description = "Threads to run on. Default: one per core.")
    int threads = Runtime.getRuntime().availableProcessors();

    int count() {
        Flags.requireRange(spec, "--threads", threads, 1, MAX_THREADS);
        return threads;
    }
}
