package dev.covey.bench;

import dev.covey.net.patch.Patches;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Makes patches beside bsdiff, which has to be on the path. That is a program, so both run as processes from file to file,
 * and Covey's time includes starting a JVM and its JIT. Its heap is capped under 10 bytes per old byte, inputs included.
 */
public final class Patching {
    private static final int HEAP_PER_OLD_BYTE = 9;
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 60);

    private Patching() {}

    /** Takes the names of inputs, or none for all. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| Input | Old, MB | bsdiff, bytes | Covey, bytes | Ratio | bsdiff, s | Covey, s | Ratio |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
        Path folder = Files.createTempDirectory("covey-patching");
        try {
            for (String name : args.length == 0 ? PatchInputs.NAMES : List.of(args)) {
                compare(name, folder, System.out);
            }
        } finally {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private static void compare(String name, Path folder, PrintStream out) throws IOException, InterruptedException {
        PatchInputs inputs = PatchInputs.named(name);
        Path old = Files.write(folder.resolve("old"), inputs.old());
        Path updated = Files.write(folder.resolve("new"), inputs.updated());
        Path ours = folder.resolve("ours");
        Path theirs = folder.resolve("theirs");
        double ourSeconds = seconds(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx" + (long) HEAP_PER_OLD_BYTE * inputs.old().length,
                "-cp",
                System.getProperty("java.class.path"),
                dev.covey.examples.Main.class.getName(),
                "diff",
                old,
                updated,
                ours);
        if (Double.isNaN(ourSeconds)
                || !Arrays.equals(Patches.apply(inputs.old(), Files.readAllBytes(ours)), inputs.updated())) {
            throw new IllegalStateException("The patch for " + name + " is late or wrong");
        }
        double theirSeconds = seconds("bsdiff", old, updated, theirs);
        out.printf(Locale.ROOT, "| %s | %.1f ", name, inputs.old().length / 1e6);
        if (Double.isNaN(theirSeconds)) {
            out.printf(Locale.ROOT, "| | %,d | | over %d | %.1f | |%n", Files.size(ours), PATIENCE_SECONDS, ourSeconds);
        } else {
            out.printf(
                    Locale.ROOT,
                    "| %,d | %,d | %.3f | %.1f | %.1f | %.2f |%n",
                    Files.size(theirs),
                    Files.size(ours),
                    (double) Files.size(ours) / (double) Files.size(theirs),
                    theirSeconds,
                    ourSeconds,
                    ourSeconds / theirSeconds);
        }
    }

    /** Returns NaN if the program had to be stopped. */
    private static double seconds(Object... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .inheritIO()
                .start();
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
            return Double.NaN;
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command[0] + " exited with " + process.exitValue());
        }
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
