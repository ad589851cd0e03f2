package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.platform.Pacer;
import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.swarm.Swarm;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "swarm", description = "Runs a headless ecosystem, and prints its digest.", sortOptions = false)
final class SwarmCommand implements Runnable {

    static final String NAME = "swarm";

    @Spec
    CommandSpec spec;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--entities", paramLabel = "N", description = "Creatures at the start. Default: ${DEFAULT-VALUE}.")
    int entities = 100_000;

    @Option(
            names = "--ticks",
            paramLabel = "T",
            description = "Ticks to run. Default: ${DEFAULT-VALUE}, or no end with --inspect.")
    long ticks = 600;

    @Mixin
    ThreadsOption threads;

    @Mixin
    RunFiles files;

    @Mixin
    InspectOption inspect;

    @Override
    public void run() {
        Flags.requireRange(spec, "--entities", entities, 1, Swarm.MAX_CREATURES);
        Flags.requireRange(spec, "--ticks", ticks, 0, Integer.MAX_VALUE);
        files.validate();
        try (App app = Swarm.create(seed, entities).threads(threads.count())) {
            files.loadIfAsked(app);
            inspect.applyTo(app);
            double rate = files.record == null ? runTicks(app) : runRecorded(app, files.record);
            files.saveIfAsked(app);
            Swarm.Census census = app.world().resource(Swarm.Census.class);
            PrintWriter out = spec.commandLine().getOut();
            out.println("tick=" + app.tickCount() + " alive=" + app.world().entityCount() + " born=" + census.born()
                    + " died=" + census.died());
            out.printf(Locale.ROOT, "%.0f ticks per second%n", rate);
            out.println(Report.digest(app.digest()));
        }
    }

    private double runRecorded(App app, Path file) {
        // With no tick to run it, startup would be in the final state and not in the replay.
        Recorder recorder = Recorder.start(ticks == 0 ? app.startup() : app, file, RecordedGames.options(NAME));
        try (recorder) {
            return runTicks(app);
        }
    }

    /** With the inspector it runs at the tick rate, and until it is stopped unless an end is asked for. */
    private double runTicks(App app) {
        if (!inspect.isOn()) {
            return Report.runTicks(app, ticks);
        }
        boolean endless = files.save == null
                && files.record == null
                && !spec.commandLine().getParseResult().hasMatchedOption("--ticks");
        long first = app.startup().tickCount();
        long start = System.nanoTime();
        long due = start;
        while (Pacer.waitUntil(due) && (endless || app.tickCount() < first + ticks)) {
            app.tick();
            // Waking late does not add up, and a slow or held tick is not made up for.
            long next = due + app.world().resource(FixedTime.class).deltaNanos();
            due = next + Math.max(0, System.nanoTime() - next);
        }
        return (app.tickCount() - first) * 1e9 / Math.max(1, System.nanoTime() - start);
    }
}
