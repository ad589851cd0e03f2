package dev.covey.bench.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs programs with the JDK and the class path of this one. */
public final class FreshJvm {
    private FreshJvm() {}

    public static String classPath() {
        return System.getProperty("java.class.path");
    }

    /** Runs one of the JDK's tools, and returns the lines that it printed. */
    public static List<String> tool(String name, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", name).toString());
        return run(command);
    }

    /** Runs any program, and returns the lines that it printed. Its errors go to this program's. */
    public static List<String> run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(command.get(0) + " exited with " + process.exitValue() + ".\n" + output);
            }
            return output.lines().toList();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for " + command.get(0));
        } finally {
            process.destroy();
        }
    }
}
