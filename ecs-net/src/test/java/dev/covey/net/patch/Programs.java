package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs other processes to their end. */
final class Programs {
    private Programs() {}

    static void require(String program) {
        boolean present = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
        assertThat(present || System.getenv("COVEY_REQUIRE_TOOLS") == null)
                .as(program + " is required")
                .isTrue();
        assumeTrue(present, program + " is not installed");
    }

    static List<String> java(Path folder, Object... arguments) throws IOException, InterruptedException {
        Stream<Object> jvm = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"), "-cp", System.getProperty("java.class.path"));
        return run(folder, Stream.concat(jvm, Stream.of(arguments)).toArray());
    }

    /** Returns the lines of its output, and expects it to succeed. */
    static List<String> run(Path folder, Object... command) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(120, TimeUnit.SECONDS)).as("it ends").isTrue();
            assertThat(process.exitValue())
                    .as(Files.readString(output) + Files.readString(errors))
                    .isZero();
            return Files.readAllLines(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
