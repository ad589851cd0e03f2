package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.examples.window.Desktop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The launcher in a process of its own, with Netty's leak detector at its strictest. */
final class Child implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;
    private static final String END = "(the output has ended)";

    private final Process process;
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final Thread reader = new Thread(this::read);

    Child(Object... arguments) throws IOException {
        ProcessBuilder builder = Desktop.launcher(arguments).redirectErrorStream(true);
        List<String> command = new ArrayList<>(builder.command());
        command.addAll(1, List.of("-Dio.netty.leakDetection.level=paranoid", "-XX:TieredStopAtLevel=1", "-Xmx128m"));
        process = builder.command(command).start();
        reader.start();
    }

    /** Waits for the next line that has a match, and returns the match's last group. */
    String await(String regex) throws InterruptedException {
        while (true) {
            String line = unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(line).as("%s in %s", regex, lines).isNotNull().isNotEqualTo(END);
            Matcher match = Pattern.compile(regex).matcher(line);
            if (match.find()) {
                return match.group(match.groupCount());
            }
        }
    }

    /** Ends it as Ctrl-C would, and returns all that it printed. */
    List<String> stop() throws InterruptedException {
        process.toHandle().destroy();
        reader.join(PATIENCE_SECONDS * 1000L);
        assertThat(lines).noneMatch(line -> line.contains("LEAK") || line.contains("Exception"));
        return lines;
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    private void read() {
        try {
            process.inputReader().lines().peek(lines::add).forEach(unread::add);
        } catch (UncheckedIOException killed) {
            lines.add(END);
        }
        unread.add(END);
    }
}
