package dev.covey.examples.tour;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The tiny examples, in the manual's order. */
public final class Tour {
    public static final List<Stop> STOPS = List.of(
            new Stop("herd", "A whole game, on one thread and on eight", Herd::run),
            new Stop("queries", "Entities, components and queries", Queries::run),
            new Stop("scheduling", "Sets, conditions, the schedule report and the headless runner", Scheduling::run),
            new Stop("changes", "Change detection and removals", Changes::run),
            new Stop("lifecycle", "Hooks, observers, required components and bundles", Lifecycle::run),
            new Stop("relationships", "Parents, children and links of your own", Relationships::run),
            new Stop("states", "State machines and scoped entities", States::run),
            new Stop("time", "Ticks per frame, pause, speed and timers", Time::run),
            new Stop("controls", "Input records and the inbox", Controls::run),
            new Stop("transients", "Sprites and other data outside the simulation", Transients::run),
            new Stop("parallel", "The spatial grid and a parallel sum", Parallel::run),
            new Stop("randomness", "Both generators, and keyed derivation", Randomness::run),
            new Stop("inspecting", "Dumps and time per system", Inspecting::run),
            new Stop("rollback", "The determinism check and a corrected prediction", Rollback::run),
            new Stop("saving", "A save and a scene", () -> inScratchFolder(Saving::run)),
            new Stop("replaying", "Recording, verifying and seeking", () -> inScratchFolder(Replaying::run)),
            new Stop("multiplayer", "A server, a predicting player and a watcher", Multiplayer::run),
            new Stop("replicating", "Quantising, owner-only state, a radius and a message", Replicating::run));

    private Tour() {}

    public static Optional<Stop> find(String name) {
        return STOPS.stream().filter(stop -> stop.name().equals(name)).findFirst();
    }

    private static void inScratchFolder(Consumer<Path> example) {
        try {
            Path folder = Files.createTempDirectory("covey-tour");
            example.accept(folder);
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An example, which prints to standard output. Its class has the same name. */
    public record Stop(String name, String summary, Runnable example) {}
}
