package dev.covey.examples.tour;

import java.util.List;
import java.util.Optional;

/** The tiny examples, in the manual's order. */
public final class Tour {
    public static final List<Stop> STOPS = List.of();

    private Tour() {}

    public static Optional<Stop> find(String name) {
        return STOPS.stream().filter(stop -> stop.name().equals(name)).findFirst();
    }

    /** An example, which prints to standard output. */
    public record Stop(String name, String summary, Runnable example) {}
}
