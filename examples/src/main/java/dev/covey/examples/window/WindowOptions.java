package dev.covey.examples.window;

import dev.covey.examples.output.OutputFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags of every game with a window, and the way to open it. */
public final class WindowOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--ticks", paramLabel = "T", description = "Close the window after this many ticks.")
    long ticks = Long.MAX_VALUE;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Save the last frame here, as a PNG.")
    @Nullable
    Path screenshot;

    /**
     * Opens a window, plays a game in it until it closes, and returns the exit code. On macOS the whole command starts
     * again in a second JVM, so open ports and files in {@code start} and not before.
     */
    public int open(String title, Function<Canvas, Game> start) {
        requireTicks();
        OutputFiles.requireWritable("screenshot", screenshot);
        if (FirstThread.needsRestart(System.getProperty("os.name"), System.getenv())) {
            return FirstThread.restart(spec.root());
        }
        return new GameLoop(title, start, ticks, screenshot, this::report).run();
    }

    /** Returns how many ticks a game is to run if it opens no window after all. */
    public long ticksWithoutWindow(long byDefault) {
        requireTicks();
        if (screenshot != null) {
            throw new ParameterException(spec.commandLine(), "--screenshot needs a window.");
        }
        return spec.commandLine().getParseResult().hasMatchedOption("--ticks") ? ticks : byDefault;
    }

    private void requireTicks() {
        if (ticks < 0) {
            throw new ParameterException(spec.commandLine(), "--ticks must be 0 or more, but is " + ticks + ".");
        }
    }

    private void report(Game game) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(game.status());
        out.println("digest=" + HexFormat.of().toHexDigits(game.app().digest()));
    }
}
