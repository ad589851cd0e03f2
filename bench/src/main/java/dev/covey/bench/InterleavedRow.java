package dev.covey.bench;

import dev.covey.bench.contender.Contender;
import dev.covey.bench.ordinary.Colony;
import dev.covey.bench.ordinary.Workload;
import dev.covey.bench.report.GameTargets;
import dev.covey.bench.report.Measurement;
import dev.covey.bench.timing.Rounds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@link GameRuns} starts in a fresh JVM. It prints a line for each measurement. */
public final class InterleavedRow {
    private static final int ENTITIES = 100_000;
    private static final int LOOKUPS = 10_000;

    /** Those that have a big game. Fleks would have its call sites to itself. */
    private static final List<String> CROWDED = List.of("covey", "artemis");

    private InterleavedRow() {}

    public static void main(String[] args) {
        List<Measurement> results = switch (args[0]) {
            case "fresh" -> ordinary("fresh", Colony.LIBRARIES, Workload.valueOf(args[2]), Integer.parseInt(args[1]));
            case "crowded" -> crowded(Integer.parseInt(args[1]), List.of(args).subList(2, args.length));
            case "heaps" -> iterate(args[1]);
            case "changes" -> changes();
            case "get" -> get();
            default -> throw new IllegalArgumentException("part=" + args[0]);
        };
        results.forEach(result -> System.out.println(result.line()));
    }

    private static List<Measurement> ordinary(String part, List<String> libraries, Workload workload, int entities) {
        Rounds rounds = new Rounds();
        Map<String, Colony> colonies = new LinkedHashMap<>();
        for (String library : libraries) {
            Colony colony = Colony.of(library, workload, entities);
            colonies.put(library, colony);
            rounds.add(library, colony::tick);
        }
        String work = GameTargets.work(part, workload, entities);
        List<Measurement> results = rounds.measure(work, 1);
        if (colonies.values().stream().map(Colony::checksum).distinct().count() != 1) {
            throw new IllegalStateException("The libraries' checksums differ after " + work + ".");
        }
        return results;
    }

    private static List<Measurement> crowded(int entities, List<String> workloads) {
        CROWDED.forEach(Crowd::play);
        List<Measurement> results = new ArrayList<>();
        for (String workload : workloads) {
            results.addAll(ordinary("crowded", CROWDED, Workload.valueOf(workload), entities));
        }
        return results;
    }

    private static List<Measurement> iterate(String heap) {
        Rounds rounds = new Rounds();
        for (String with : List.of("covey", "arrays")) {
            rounds.add(with, filled(with)::move);
        }
        return rounds.measure("heaps " + heap, ENTITIES);
    }

    private static List<Measurement> changes() {
        return new Rounds()
                .add("covey", new Neighbours(ENTITIES)::tick)
                .add("covey-tenth", new Neighbours(ENTITIES / 10)::tick)
                .measure("changes", 1);
    }

    private static List<Measurement> get() {
        CROWDED.forEach(Crowd::play);
        Rounds rounds = new Rounds();
        // The sums are kept, so that the JIT cannot drop the lookups.
        float[] sum = new float[1];
        for (String library : CROWDED) {
            Contender contender = filled(library);
            Picks picks = new Picks(ENTITIES, LOOKUPS);
            rounds.add(library, () -> sum[0] += contender.sumX(picks.next()));
        }
        return rounds.measure("get", LOOKUPS);
    }

    private static Contender filled(String with) {
        Contender contender = Contender.named(with);
        contender.spawn(ENTITIES);
        return contender;
    }
}
