package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.query.RowSelection;
import dev.covey.ecs.internal.storage.BorrowedValues;
import dev.covey.ecs.spi.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A system bound to a world. A run is {@link #begin}, {@link #split}, every lane on any thread, then {@link #finish}. */
public final class SystemRunner {
    // More lanes than threads, so that a slow or late thread leaves its share to the others.
    private static final int LANES_PER_THREAD = 8;
    private static final int MAX_LANES_PER_THREAD = 32;

    private final String name;
    private final SystemSpec spec;
    private final @Nullable RowSelection rows;
    private final List<Argument> parameters;
    private final SystemRequirements needs;
    private final List<Lane> lanes = new ArrayList<>();

    private final Cost cost = new Cost();
    private int rowCount;
    private int laneCount;
    private boolean hasRun;

    public SystemRunner(
            String name,
            SystemSpec spec,
            @Nullable QueryState rows,
            List<Argument> parameters,
            SystemRequirements needs) {
        this.name = name;
        this.spec = spec;
        this.rows = rows == null ? null : new RowSelection(rows, spec.takesEntity(), needs.isFeedingItself());
        this.parameters = parameters;
        this.needs = needs;
    }

    public String name() {
        return name;
    }

    public SystemSpec spec() {
        return spec;
    }

    public SystemRequirements needs() {
        return needs;
    }

    public Cost cost() {
        return cost;
    }

    public boolean hasRun() {
        return hasRun;
    }

    public boolean isPerEntity() {
        return rows != null;
    }

    /** Returns whether it gives the same result however its rows are cut into calls. */
    public boolean isSplittable() {
        return rows != null && needs.oneThreadReason() == null;
    }

    /** Runs it as a condition. */
    public boolean test(BorrowedValues loans) {
        begin();
        split(1, 1);
        runLane(0, false);
        finish(loans);
        return lanes.get(0).answer();
    }

    void begin() {
        hasRun = true;
        laneCount = 0;
        rowCount = 1;
        if (rows != null) {
            rows.update();
            rowCount = rows.rows();
        }
        try {
            for (int i = 0; i < parameters.size(); i++) {
                parameters.get(i).beforeRun();
            }
        } catch (CoveyException e) {
            throw new SystemFailedException(name, "", e);
        }
    }

    int rowCount() {
        return rowCount;
    }

    long expectedNanos() {
        return cost.expectedNanos(rowCount);
    }

    /** Decides into how many lanes this run is cut, and returns that number. */
    int split(int threads, long thresholdNanos) {
        laneCount = Math.min(1, rowCount);
        if (threads > 1 && isSplittable()) {
            long worthwhile = thresholdNanos == 0 ? rowCount : Math.max(1, 4 * expectedNanos() / thresholdNanos);
            // The others idle while the last lane runs, so a heavy system is cut finer.
            long perThread = Math.max(LANES_PER_THREAD, Math.min(MAX_LANES_PER_THREAD, worthwhile / threads / 8));
            laneCount = (int) Math.min(worthwhile, Math.min(rowCount, threads * perThread));
        }
        while (lanes.size() < laneCount) {
            lanes.add(new Lane(this, rows, parameters));
        }
        return laneCount;
    }

    void runLane(int lane, boolean timed) {
        lanes.get(lane).run(boundary(lane), boundary(lane + 1), timed);
    }

    /** Merges the lanes in row order, or throws what the first of them threw. */
    void finish(BorrowedValues loans) {
        for (int i = 0; i < laneCount; i++) {
            SystemFailedException failure = lanes.get(i).failure();
            if (failure != null) {
                throw failure;
            }
        }
        try {
            loans.reclaim();
            for (int i = 0; i < laneCount; i++) {
                lanes.get(i).merge();
            }
        } catch (RuntimeException e) {
            throw new SystemFailedException(name, "", e);
        }
        for (int i = 0; i < parameters.size(); i++) {
            parameters.get(i).afterRun();
        }
        if (rows != null) {
            rows.query().passChanges();
        }
    }

    /** Notes the time of a run whose lanes were timed. */
    void recordCost(boolean profiling) {
        long nanos = 0;
        for (int i = 0; i < laneCount; i++) {
            nanos += lanes.get(i).nanos();
        }
        cost.record(nanos, rowCount, laneCount, profiling);
    }

    void applyCommands(Mutator mutator) {
        try {
            for (int i = 0; i < laneCount; i++) {
                lanes.get(i).commands().apply(mutator, 0);
            }
        } catch (Exception e) {
            throw new SystemFailedException(name, " in a command that it queued", e);
        }
    }

    /** Drops what a failed schedule left in the lanes. */
    void abandon(Mutator mutator) {
        lanes.forEach(lane -> lane.commands().abandon(mutator));
        lanes.clear();
        laneCount = 0;
    }

    /** Lets go of the lanes, with their buffers for commands and messages. The next run makes new ones. */
    void compact() {
        if (rows != null) {
            rows.compact();
        }
        lanes.clear();
        laneCount = 0;
    }

    private int boundary(int lane) {
        // Most runs have one lane, and a division is slow.
        return laneCount == 1 ? lane * rowCount : (int) ((long) rowCount * lane / laneCount);
    }
}
