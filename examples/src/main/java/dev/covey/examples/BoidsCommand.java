package dev.covey.examples;

import dev.covey.examples.boids.Boids;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.boids.view.BoidsWindow;
import dev.covey.examples.window.WindowOptions;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "boids", description = "Opens a window on a flock that can be paused and rewound.", sortOptions = false)
final class BoidsCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--birds", paramLabel = "N", description = "The flock's size. Default: ${DEFAULT-VALUE}.")
    int birds = 30_000;

    @Mixin
    ThreadsOption threads;

    @Mixin
    WindowOptions window;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        Flags.requireRange(spec, "--birds", birds, 1, Sky.MAX_BIRDS);
        int threadCount = threads.count();
        inspect.validate(); // Before a window opens.
        return window.open(
                "Boids", canvas -> new BoidsWindow(inspect.applyTo(Boids.create(seed, birds)), threadCount, canvas));
    }
}
