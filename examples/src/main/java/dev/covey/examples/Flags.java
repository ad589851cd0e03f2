package dev.covey.examples;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks that several commands make of their flags. A failure prints the command's usage, and exits with 2. */
final class Flags {
    static final int MAX_PORT = 65_535;

    private Flags() {}

    static void requireRange(CommandSpec spec, String flag, long value, long min, long max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), flag + " must be from " + min + " to " + max + ", but is " + value + ".");
        }
    }

    /** Refuses to record into a file that is also a save. */
    static void requireOwnFile(CommandSpec spec, @Nullable Path record, @Nullable Path... saves) {
        for (Path save : saves) {
            if (record != null && save != null && absolute(record).equals(absolute(save))) {
                throw new ParameterException(
                        spec.commandLine(), "--record needs a file of its own, or it would overwrite the save.");
            }
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
