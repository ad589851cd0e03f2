package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.CommandBuffer;
import dev.covey.ecs.internal.query.Match;
import dev.covey.ecs.spi.SystemCall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's share of one run of a system: a range of rows, and the commands and messages that they produce. */
public final class Lane extends SystemCall {
    private final SystemRunner system;
    private final Object[] arguments;
    private final CommandBuffer commands = new CommandBuffer();
    private final List<Runnable> merges = new ArrayList<>();

    private @Nullable Thread thread;
    private @Nullable Match match;
    private int runStart;
    private int runEnd;
    private int end;

    private boolean answer;
    private long nanos;
    private @Nullable SystemFailedException failure;

    Lane(SystemRunner system, List<Argument> parameters) {
        this.system = system;
        arguments = new Object[parameters.size()];
        Arrays.setAll(arguments, i -> parameters.get(i).valueFor(this));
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
            throw new WorldAccessException(
                    "The " + parameter + " of " + system.name()
                            + " was used from another thread, in a parallel loop, or after the system returned. Use app.send(message) from other threads, and the World that then() and queue() pass in.");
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
    public Match rows() {
        return Objects.requireNonNull(match);
    }

    @Override
    public boolean nextRun() {
        runStart = rows().nextPassing(runEnd, end);
        runEnd = rows().nextFailing(runStart, end);
        return runStart < runEnd;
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
        match = null;
        try {
            if (system.isPerEntity()) {
                runRows(from, to);
            } else {
                system.body().run(this);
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

    private void runRows(int from, int to) throws Throwable {
        List<Match> selected = system.selected();
        int offset = 0;
        for (int i = 0; i < selected.size() && offset < to && failure == null; i++) {
            int size = selected.get(i).table().size();
            if (offset + size > from) {
                match = selected.get(i);
                runEnd = Math.max(0, from - offset);
                end = Math.min(size, to - offset);

                system.body().run(this);
            }
            offset += size;
        }
    }
}
