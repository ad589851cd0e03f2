package dev.covey.ecs;

import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.Step;
import dev.covey.ecs.internal.schedule.SystemRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How a schedule runs, and why. */
public final class ScheduleReport {
    private final Schedule schedule;
    private final List<Entry> systems = new ArrayList<>();
    private final List<Ambiguity> ambiguities = new ArrayList<>();

    ScheduleReport(Schedule schedule, List<Stage> stages) {
        this.schedule = schedule;
        List<Step> earlier = new ArrayList<>();
        for (int stage = 0; stage < stages.size(); stage++) {
            for (Step step : stages.get(stage).steps()) {
                systems.add(new Entry(step, stage, directlyAfter(step, earlier)));
                earlier.forEach(other -> addIfAmbiguous(other, step));
                earlier.add(step);
            }
        }
    }

    /** Returns the schedule. */
    public Schedule schedule() {
        return schedule;
    }

    /** Returns its systems in sequential order. */
    public List<Entry> systems() {
        return Collections.unmodifiableList(systems);
    }

    /** Returns the pairs whose order matters and is settled only by the order in which they were added. */
    public List<Ambiguity> ambiguities() {
        return Collections.unmodifiableList(ambiguities);
    }

    /** Returns the report as a Graphviz graph: a box per stage, solid arrows for constraints, dashed for ambiguities. */
    public String toGraphviz() {
        return ScheduleText.graphviz(this);
    }

    /** Returns the report as text. */
    @Override
    public String toString() {
        return ScheduleText.plain(this);
    }

    private void addIfAmbiguous(Step first, Step second) {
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

    private static List<String> directlyAfter(Step step, List<Step> earlier) {
        List<Step> direct = new ArrayList<>();
        for (int i = earlier.size() - 1; i >= 0; i--) {
            Step other = earlier.get(i);
            if (step.isOrderedAfter(other) && direct.stream().noneMatch(between -> between.isOrderedAfter(other))) {
                direct.add(0, other);
            }
        }
        return direct.stream().map(other -> other.system().name()).toList();
    }

    /** One system. */
    public static final class Entry {
        private final String name;
        private final int stage;
        private final int wave;
        private final boolean split;
        private final String threading;
        private final List<String> after;

        private Entry(Step step, int stage, List<String> after) {
            SystemRunner system = step.system();
            name = system.name();
            this.stage = stage;
            wave = step.wave();
            split = system.isPerEntity() && system.needs().oneThreadReason() == null;
            threading = threadingOf(system);
            this.after = after;
        }

        /** Returns its stable name. */
        public String name() {
            return name;
        }

        /** Returns how many barriers come before it. */
        public int stage() {
            return stage;
        }

        /** Returns its group within the stage. The systems of one wave may overlap. */
        public int wave() {
            return wave;
        }

        /** Returns whether its rows are spread over threads. */
        public boolean split() {
            return split;
        }

        /** Returns where it runs, and why if it is not split. */
        public String threading() {
            return threading;
        }

        /** Returns the systems that it is explicitly ordered after, leaving out those that follow from others. */
        public List<String> after() {
            return after;
        }

        @Override
        public String toString() {
            return name + ": wave " + wave + ", " + threading;
        }

        private static String threadingOf(SystemRunner system) {
            String reason = system.needs().oneThreadReason();
            if (system.needs().isCallerBound()) {
                return "on the caller's thread because " + reason;
            } else if (!system.isPerEntity()) {
                return "runs once";
            }
            return reason == null ? "split across threads" : "on one thread because " + reason;
        }
    }

    /**
     * Two systems whose access conflicts, with no constraint between them.
     *
     * @param first the one that runs first
     * @param second the other
     * @param data what one writes and the other uses
     */
    public record Ambiguity(String first, String second, List<String> data) {}
}
