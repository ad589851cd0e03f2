package dev.covey.examples;

import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.colony.Census;
import dev.covey.examples.colony.Colony;
import dev.covey.examples.colony.view.ColonyWindow;
import dev.covey.examples.output.OutputFiles;
import dev.covey.examples.window.WindowOptions;
import java.io.PrintWriter;
import java.nio.file.Path;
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

    @Option(names = "--load", paramLabel = "F", description = "Go on from this save, whatever the seed.")
    @Nullable
    Path load;

    @Option(names = "--save", paramLabel = "F", description = "Save the final state here.")
    @Nullable
    Path save;

    @Option(names = "--record", paramLabel = "F", description = "Record a replay here.")
    @Nullable
    Path record;

    @Mixin
    WindowOptions window;

    @Mixin
    InspectOption inspect;

    private @Nullable Recorder recorder;

    @Override
    public Integer call() {
        Flags.requireOwnFile(spec, record, load, save);
        OutputFiles.requireWritable("save", save);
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
        if (load != null) {
            Saves.load(app, load);
        }
        inspect.applyTo(app).startup();
        if (record != null) {
            recorder = Recorder.start(app, record, RecordedGames.options(NAME));
        }
    }

    private void finish(App app) {
        stopRecording();
        if (save != null) {
            Saves.write(app, save);
        }
    }

    private void stopRecording() {
        if (recorder != null) {
            recorder.close();
            recorder = null;
        }
    }
}
