package dev.covey.examples;

import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.colony.Census;
import dev.covey.examples.colony.Colony;
import dev.covey.examples.colony.view.ColonyWindow;
import dev.covey.examples.window.WindowOptions;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = ColonyCommand.NAME,
        description = "Opens a window on a colony that is defined in text files, and has a mod.",
        sortOptions = false)
final class ColonyCommand implements Callable<Integer> {
    static final String NAME = "colony";

    private static final long HEADLESS_TICKS = 3000;

    @Spec
    CommandSpec spec;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(
            names = "--headless",
            description = "Run at full speed with no window. Default: " + HEADLESS_TICKS + " ticks.")
    boolean headless;

    @Mixin
    DefinitionsOption definitions;

    @Mixin
    ThreadsOption threads;

    @Mixin
    RunFiles files;

    @Mixin
    WindowOptions window;

    @Mixin
    InspectOption inspect;

    private @Nullable Recorder recorder;

    @Override
    public Integer call() {
        files.validate();
        inspect.validate();
        long ticks = headless ? window.ticksWithoutWindow(HEADLESS_TICKS) : 0;
        int threadCount = threads.count();
        // Broken definitions are reported before a window opens. A headless run must not depend on when a file changes.
        DefinitionsPlugin content =
                headless ? definitions.plugin() : definitions.plugin().watching();
        try (App app = Colony.create(seed, content).threads(threadCount)) {
            if (!headless) {
                return window.open("Colony", canvas -> {
                    ColonyWindow game = new ColonyWindow(app, canvas, () -> finish(app));
                    begin(app);
                    return game;
                });
            }
            begin(app);
            try {
                Report.runTicks(app, ticks);
            } finally {
                stopRecording();
            }
            finish(app);
            PrintWriter out = spec.commandLine().getOut();
            out.println("tick=" + app.tickCount() + " " + Census.of(app.world()));
            out.println(Report.digest(app.digest()));
            return 0;
        }
    }

    private void begin(App app) {
        files.loadIfAsked(app);
        inspect.applyTo(app).startup();
        if (files.record != null) {
            recorder = Recorder.start(app, files.record, RecordedGames.options(NAME));
        }
    }

    private void finish(App app) {
        stopRecording();
        files.saveIfAsked(app);
    }

    private void stopRecording() {
        if (recorder != null) {
            recorder.close();
            recorder = null;
        }
    }
}
