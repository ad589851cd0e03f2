package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.CommandBuffer;
import dev.covey.ecs.internal.query.RowSelection;
import dev.covey.ecs.internal.query.TableMatch;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.SystemCall;
import dev.covey.ecs.spi.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's share of one run of a system: a range of rows, and the commands and messages that they produce. */
public final class Lane extends SystemCall {
    private final SystemRunner system;
    private final SystemSpec.Body body;
    private final @Nullable RowSelection selection;
    private final Object[] arguments;
    private final CommandBuffer commands = new CommandBuffer();
    private final List<Runnable> merges = new ArrayList<>();
    private final ShortCalls shortCalls = new ShortCalls();

    private @Nullable Thread thread;

    private int table;
    // The next run is all that one run leaves to another. More would take registers from the loop that nextRun is
    // inlined into.
    private int run;
    // The range of selected rows that it is going through.
    private int rangeStart;
    private int rangeEnd;
    private int runStart;
    private int runEnd;

    private boolean answer;
    private long nanos;
    private @Nullable SystemFailedException failure;

    Lane(SystemRunner system, @Nullable RowSelection selection, List<Argument> parameters) {
        this.selection = selection;
        body = system.spec().body();
        this.system = system;
        arguments = new Object[parameters.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = parameters.get(i).valueFor(this);
        }
    }

    public CommandBuffer commands() {
        return commands;
    }

    /** Adds work for the app's thread after each run. Lanes take their turns in row order. */
    public void onMerge(Runnable merge) {
        merges.add(merge);
    }

    /** Throws unless this lane is running, on this thread. */
    public void requireRunning(String parameter) {
        if (Thread.currentThread() != thread) {
            throw notRunning(parameter);
        }
    }

    /** Runs something during which this lane's parameters must not be used. */
    public void paused(Runnable action) {
        Thread running = thread;
        thread = null;
        try {
            action.run();
        } finally {
            thread = running;
        }
    }

    @Override
    public Object argument(int parameter) {
        return arguments[parameter];
    }

    @Override
    public TableMatch rows() {
        return Objects.requireNonNull(selection).match(table);
    }

    @Override
    public Column<?> column(int term) {
        return Objects.requireNonNull(selection).column(table, term);
    }

    @Override
    public boolean nextRun() {
        RowSelection rows = Objects.requireNonNull(selection);
        int before = rows.rowsBefore(run);
        if (before >= rangeEnd || rows.tableOf(run) != table) {
            return false;
        }
        runStart = rows.start(run) + Math.max(0, rangeStart - before);
        runEnd = Math.min(rows.end(run), rows.start(run) + rangeEnd - before);
        run = RowSelection.after(run);
        return true;
    }

    @Override
    public int runStart() {
        return runStart;
    }

    @Override
    public int runEnd() {
        return runEnd;
    }

    @Override
    public void failedAt(int row, Throwable thrown) {
        failure = new SystemFailedException(system.name(), " on entity " + Keys.text(rows().entity(row)), thrown);
    }

    @Override
    public void answer(boolean result) {
        answer = result;
    }

    boolean answer() {
        return answer;
    }

    long nanos() {
        return nanos;
    }

    /** Runs the system, over these of the rows that it has selected if it is per-entity. It never throws. */
    void run(int from, int to, boolean timed) {
        long start = timed ? System.nanoTime() : 0;
        thread = Thread.currentThread();
        failure = null;
        try {
            if (selection == null) {
                body.run(this);
            } else if (selection.filtersLate()) {
                runFilteringLate(selection);
            } else if (system.isSplittable() && shortCalls.take(system.rowCount())) {
                runInShortCalls(selection, from, to);
            } else {
                runRows(selection, from, to);
            }
        } catch (Throwable thrown) {
            failure = new SystemFailedException(system.name(), "", thrown);
        }
        thread = null;
        nanos = timed ? System.nanoTime() - start : 0;
    }

    @Nullable
    SystemFailedException failure() {
        return failure;
    }

    void merge() {
        for (int i = 0; i < merges.size(); i++) {
            merges.get(i).run();
        }
    }

    private void runInShortCalls(RowSelection rows, int from, int to) throws Throwable {
        for (int next = from; next < to && failure == null; next += ShortCalls.ROWS_EACH) {
            runRows(rows, next, Math.min(to, next + ShortCalls.ROWS_EACH));
        }
    }

    // The system's own writes can make later rows pass, so each run is found after the one before. The selection is of
    // whole tables.
    private void runFilteringLate(RowSelection rows) throws Throwable {
        for (int whole = 0; rows.rowsBefore(whole) < rows.rows(); whole = RowSelection.after(whole)) {
            TableMatch match = rows.match(rows.tableOf(whole));
            int before = rows.rowsBefore(whole);
            int size = rows.end(whole);
            int start = match.nextPassing(0, size);
            while (start < size && failure == null) {
                int end = match.nextFailing(start, size);
                runRows(rows, before + start, before + end);
                start = match.nextPassing(end, size);
            }
        }
    }

    private void runRows(RowSelection rows, int from, int to) throws Throwable {
        rangeStart = from;
        rangeEnd = to;
        run = rows.runOf(from);
        while (rows.rowsBefore(run) < to && failure == null) {
            table = rows.tableOf(run);
            body.run(this);
        }
    }

    private WorldAccessException notRunning(String parameter) {
        return new WorldAccessException(
                "The " + parameter + " of " + system.name()
                        + " was used from another thread, in a parallel loop, or after the system returned. Use app.send(message) from other threads, and the World that then() and queue() pass in.");
    }
}
