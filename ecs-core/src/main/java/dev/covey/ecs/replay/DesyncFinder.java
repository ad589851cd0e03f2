package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.schedule.PlannedSystem;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.save.Difference;
import dev.covey.ecs.save.SaveContents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the system that makes two apps drift apart, by running one step in both and comparing after every system. */
public final class DesyncFinder {
    // A race may not show at once.
    private static final int ATTEMPTS = 20;

    private DesyncFinder() {}

    /**
     * Restores a snapshot in both apps and runs one step in each, several times if need be. The apps are left after that step.
     *
     * @return where they first differ, or nothing if they never did
     */
    public static Optional<Desync> find(App one, App other, Snapshot before, TickInput input) {
        return find(one, other, before, app -> app.tick(input), "between the two apps");
    }

    static Optional<Desync> find(App one, App other, Snapshot before, Consumer<App> step, String setting) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<Point> left = trace(one, before, step);
            List<Point> right = trace(other, before, step);
            for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
                Point first = left.get(i);
                Point second = right.get(i);
                if (first.digest() != second.digest()) {
                    List<String> systems = Stream.of(first.system(), second.system())
                            .filter(name -> !name.isEmpty())
                            .distinct()
                            .toList();
                    return Optional.of(
                            new Desync(one.tickCount(), setting, systems, describe(first.state(), second.state())));
                }
            }
        }
        return Optional.empty();
    }

    static Optional<Difference> compare(Snapshot left, Snapshot right) {
        return SaveContents.of(left).differences(SaveContents.of(right), 1).stream()
                .findFirst();
    }

    /** Returns the first difference of two states whose digests differ. */
    static Difference describe(Snapshot left, Snapshot right) {
        return describe(SaveContents.of(left), SaveContents.of(right));
    }

    static Difference describe(SaveContents left, SaveContents right) {
        return left.differences(right, 1).stream()
                .findFirst()
                .orElse(new Difference(
                        Entity.NONE,
                        "digest",
                        "",
                        "one value",
                        "another, though the bytes are equal: check each Codec.digest"));
    }

    static List<String> writersOf(Difference difference, AppAccess app) {
        boolean structural = difference.field().isEmpty();
        return app.simulation()
                .flatMap(ScheduleRunner::steps)
                .map(PlannedSystem::system)
                .filter(system -> system.needs().isExclusive()
                        || system.needs().access().writes(difference.type())
                        || (structural && system.needs().hasCommands()))
                .map(SystemRunner::name)
                .distinct()
                .toList();
    }

    private static List<Point> trace(App app, Snapshot before, Consumer<App> step) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        List<Point> points = new ArrayList<>();
        trace(app, before, step, system -> points.add(new Point(system, access.digestNow(), access.snapshotNow())));
        return points;
    }

    /** Restores a snapshot and runs a step. The tracer gets each system's name after it has run, and "" at the end. */
    static void trace(App app, Snapshot before, Consumer<App> step, Consumer<String> tracer) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        app.restore(before);
        access.tracer(system -> {
            if (access.state().storage().guard().phase() == Phase.SIMULATION) {
                tracer.accept(system);
            }
        });
        try {
            step.accept(app);
        } finally {
            access.tracer(null);
        }
        tracer.accept("");
    }

    private record Point(String system, long digest, Snapshot state) {}
}
