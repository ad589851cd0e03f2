package dev.covey.ecs;

import java.util.List;

/** How a schedule runs, and why. */
public interface ScheduleReport {
    /** Returns the schedule. */
    Schedule schedule();

    /** Returns its systems in sequential order. */
    List<Entry> systems();

    /** Returns the pairs whose order matters and is settled only by the order in which they were added. */
    List<Ambiguity> ambiguities();

    /** Returns the report as a Graphviz graph: a box per stage, solid arrows for constraints, dashed for ambiguities. */
    String toGraphviz();

    /** One system. */
    interface Entry {
        /** Returns its stable name. */
        String name();

        /** Returns how many barriers come before it. */
        int stage();

        /** Returns its group within the stage. The systems of one wave may overlap. */
        int wave();

        /** Returns whether its rows are spread over threads, once there is enough work. In an app with one thread, none are. */
        boolean split();

        /** Returns where it runs, and why if it is not split. */
        String threading();

        /** Returns the systems that it is explicitly ordered after, leaving out those that follow from others. */
        List<String> after();

        @Override
        String toString();
    }

    /**
     * Two systems whose access conflicts, with no constraint between them.
     *
     * @param first the one that runs first
     * @param second the other
     * @param data what one writes and the other uses
     */
    record Ambiguity(String first, String second, List<String> data) {}
}
