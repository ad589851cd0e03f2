package dev.covey.ecs.replay;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.access.AppInternals;
import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The simulation's systems in order with their barriers, a line each. A replay is valid only for the same lines. */
final class Fingerprint {
    private Fingerprint() {}

    static List<String> of(AppInternals app) {
        List<String> lines = new ArrayList<>();
        app.simulation().forEach(schedule -> {
            List<Stage> stages = schedule.plan();
            for (int stage = 0; stage < stages.size(); stage++) {
                for (Step step : stages.get(stage).steps()) {
                    lines.add(step.system().name() + " in stage " + stage + " of " + schedule.name());
                }
            }
        });
        return lines;
    }

    static void requireSame(List<String> recorded, AppInternals app) {
        List<String> present = of(app);
        int at = Arrays.mismatch(recorded.toArray(), present.toArray());
        if (at >= 0) {
            throw new FormatException("it was recorded with other schedules: it has " + line(recorded, at)
                    + " where this game has " + line(present, at) + ". Play it with the version that recorded it");
        }
    }

    private static String line(List<String> lines, int at) {
        return at < lines.size() ? lines.get(at) : "no more systems";
    }
}
