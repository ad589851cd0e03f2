package dev.covey.examples.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.covey.examples.Main;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A virtual X display on which the launcher runs in a JVM of its own, and gets real key presses from xdotool. */
public final class Desktop implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(30);

    private final Path log;
    private final Process server;
    private final String display;
    private final Process game;

    private Desktop(Path folder, ProcessBuilder program) throws IOException {
        log = Files.createTempFile(folder, "game", ".log");
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = server.inputReader()) {
            display = ":" + Objects.requireNonNull(out.readLine(), "Xvfb did not start");
        }
        game = onDisplay(program.directory(folder.toFile()))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Runs the launcher in a folder. It skips the test if a tool is missing, unless COVEY_REQUIRE_TOOLS is set. */
    public static Desktop launch(Path folder, Object... arguments) throws IOException {
        return launchMain(folder, Main.class, arguments);
    }

    /** Does the same for any class with a main method. */
    public static Desktop launchMain(Path folder, Class<?> main, Object... arguments) throws IOException {
        for (String tool : List.of("Xvfb", "xdotool")) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(directory -> new File(directory, tool).canExecute());
            if (System.getenv("COVEY_REQUIRE_TOOLS") != null) {
                assertThat(found).as(tool + " is on the PATH").isTrue();
            }
            assumeTrue(found, tool + " is not on the PATH");
        }
        return new Desktop(folder, process(main, arguments));
    }

    /** Returns the launcher as a process with no display. */
    public static ProcessBuilder launcher(Object... arguments) {
        return process(Main.class, arguments);
    }

    private static ProcessBuilder process(Class<?> main, Object... arguments) {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(java, Stream.of(arguments).map(Object::toString)).toList());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
        return builder;
    }

    /** Waits until the title bar, which shows {@link Game#status}, has a match. Call it before the first key. */
    public MatchResult awaitTitle(String regex) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            String title = xdotool("search", "--onlyvisible", "--name", ": ", "getwindowname");
            Matcher match = Pattern.compile(regex).matcher(title.strip());
            if (match.find()) {
                return match.toMatchResult();
            }
            if (!game.isAlive() || System.nanoTime() - deadline > 0) {
                throw new AssertionError("The title is '" + title + "' and not '" + regex + "'. Output: " + output());
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** Presses and releases keys in turn. They have X's names, such as {@code space}, {@code Left} and {@code F5}. */
    public void press(String... keys) {
        xdotool(Stream.concat(Stream.of("key"), Stream.of(keys)).toArray(String[]::new));
    }

    /** Runs any xdotool command, such as {@code keydown w} or {@code mousemove 10 20}, and returns what it prints. */
    public String xdotool(String... arguments) {
        try {
            Process tool = onDisplay(new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(arguments))
                            .toList()))
                    .redirectErrorStream(true)
                    .start();
            return new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the game to end with code 0, and returns all that it printed on both streams. */
    public String awaitExit() throws InterruptedException {
        assertThat(game.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("The game has ended")
                .isTrue();
        assertThat(game.exitValue()).as(output()).isZero();
        return output();
    }

    /** Returns what the game has printed so far. */
    public String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        game.destroyForcibly().onExit().join();
        server.destroy();
        server.onExit().join();
    }

    private ProcessBuilder onDisplay(ProcessBuilder process) {
        process.environment().put("DISPLAY", display);
        return process;
    }
}
