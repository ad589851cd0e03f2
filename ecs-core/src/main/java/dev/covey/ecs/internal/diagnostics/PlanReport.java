package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.Schedule;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.internal.schedule.PlannedSystem;
import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.SystemRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Describes a schedule's plan as it is when the report is made. */
final class PlanReport implements ScheduleReport {
    private final Schedule schedule;

    private final List<Entry> systems = new ArrayList<>();

    private final List<Ambiguity> ambiguities = new ArrayList<>();

    PlanReport(Schedule schedule, List<Stage> stages, int threads) {
        this.schedule = schedule;
        List<PlannedSystem> earlier = new ArrayList<>();
        for (int stage = 0; stage < stages.size(); stage++) {
            for (PlannedSystem step : stages.get(stage).steps()) {
                systems.add(new SystemEntry(step, stage, directlyAfter(step, earlier), threads));
                earlier.forEach(other -> addIfAmbiguous(other, step));
                earlier.add(step);
            }
        }
    }

    @Override
    public Schedule schedule() {
        return schedule;
    }

    @Override
    public List<Entry> systems() {
        return Collections.unmodifiableList(systems);
    }

    @Override
    public List<Ambiguity> ambiguities() {
        return Collections.unmodifiableList(ambiguities);
    }

    @Override
    public String toGraphviz() {
        return ScheduleText.graphviz(this);
    }

    /** Returns the report as text. */
    @Override
    public String toString() {
        return ScheduleText.plain(this);
    }

    private void addIfAmbiguous(PlannedSystem first, PlannedSystem second) {
        if (second.isOrderedAfter(first)) {
            return;
        }
        boolean exclusive =
                first.system().needs().isExclusive() || second.system().needs().isExclusive();
        List<String> data = exclusive ? List.of("the whole world") : first.contested(second);
        if (!data.isEmpty()) {
            ambiguities.add(new Ambiguity(first.system().name(), second.system().name(), data));
        }
    }

    private static List<String> directlyAfter(PlannedSystem step, List<PlannedSystem> earlier) {
        List<PlannedSystem> direct = new ArrayList<>();
        for (int i = earlier.size() - 1; i >= 0; i--) {
            PlannedSystem other = earlier.get(i);
            if (step.isOrderedAfter(other) && direct.stream().noneMatch(between -> between.isOrderedAfter(other))) {
                direct.add(0, other);
            }
        }
        return direct.stream().map(other -> other.system().name()).toList();
    }

    private static final class SystemEntry implements Entry {
        private final String name;

        private final int stage;

        private final int wave;

        private final boolean split;

        private final String threading;

        private final List<String> after;

        SystemEntry(PlannedSystem step, int stage, List<String> after, int threads) {
            SystemRunner system = step.system();
            name = system.name();
            this.stage = stage;
            wave = step.wave();
            split = threads > 1 && system.isSplittable();
            threading = threadingOf(system, threads);
            this.after = after;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public int stage() {
            return stage;
        }

        @Override
        public int wave() {
            return wave;
        }

        @Override
        public boolean split() {
            return split;
        }

        @Override
        public String threading() {
            return threading;
        }

        @Override
        public List<String> after() {
            return after;
        }

        @Override
        public String toString() {
            return name + ": wave " + wave + ", " + threading;
        }

        private static String threadingOf(SystemRunner system, int threads) {
            String reason = system.needs().oneThreadReason();
            if (system.needs().isCallerBound()) {
                return "on the caller's thread because " + reason;
            } else if (!system.isPerEntity()) {
                return "runs once";
            } else if (reason == null && threads == 1) {
                return "on one thread because the app has no more";
            }
            return reason == null ? "split across threads" : "on one thread because " + reason;
        }
    }
}
