package dev.covey.bench.ordinary;

import java.util.List;

/** Numbered creatures that do one workload in one library, on one thread. */
public interface Colony {
    List<String> LIBRARIES = List.of("covey", "artemis", "fleks");

    /** Returns a colony that has run its first tick. What was seen to change in that tick is not counted. */
    static Colony of(String library, Workload workload, int creatures) {
        return switch (library) {
            case "covey" -> new CoveyColony(workload, creatures);
            case "artemis" -> new ArtemisColony(workload, creatures);
            case "fleks" -> new FleksColony(workload, creatures);
            default -> throw new IllegalArgumentException("library=" + library);
        };
    }

    void tick();

    /** Returns a number that every creature, every bullet and every change seen has had a part in. */
    long checksum();
}
