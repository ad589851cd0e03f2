package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.storage.BorrowedValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Runs the systems of one stage: in order when they are small, and otherwise wave by wave on the pool. */
final class WaveRunner {
    // Until the JIT has compiled them, small systems look large. A second thread then doubles the time: it takes the
    // compiler's core,
    // and both threads fight over the counters in the code that is being profiled. So only a system that is large even
    // so is split.
    private static final int COLD_FACTOR = 100;

    // A stage that is worth waking the workers for keeps them awake, and handing a wave to them then costs far less.
    private static final int AWAKE_FACTOR = 10;

    private final SystemExecutor executor;
    private final BorrowedValues loans;
    private final List<PlannedSystem> begun = new ArrayList<>();
    private final List<SystemRunner> taskSystems = new ArrayList<>();
    private final IntArrayList taskLanes = new IntArrayList();
    private final List<SystemRunner> onCaller = new ArrayList<>();
    private final IntConsumer task = this::runTask;
    private final Runnable callersPart = this::runCallersPart;
    private long threshold;
    private boolean timed;
    private @Nullable String recordedAs;
    private int failedAt;
    private @Nullable SystemFailedException failure;

    WaveRunner(SystemExecutor executor, BorrowedValues loans) {
        this.executor = executor;
        this.loans = loans;
    }

    /** Runs a stage, with a Flight Recorder event per system if the schedule's name is given. */
    void run(Stage stage, boolean timeSystems, boolean cold, @Nullable String schedule) {
        threshold =
                Math.min(executor.parallelThresholdNanos(), Long.MAX_VALUE / COLD_FACTOR) * (cold ? COLD_FACTOR : 1);
        loans.reclaim();
        timed = timeSystems;
        recordedAs = schedule;
        List<PlannedSystem> steps = stage.steps();
        if (executor.pool().threads() == 1
                || executor.tracer() != null
                || (cold && threshold > 0)
                || expectedNanos(steps) < threshold) {
            for (int i = 0; i < steps.size(); i++) {
                runAlone(steps.get(i));
            }
            return;
        }
        failedAt = Integer.MAX_VALUE;
        failure = null;
        for (int i = 0; i < stage.waves().size(); i++) {
            runWave(stage.waves().get(i));
        }
        if (failure != null) {
            throw failure;
        }
    }

    void trace(SystemRunner system) {
        Consumer<String> tracer = executor.tracer();
        if (tracer != null) {
            tracer.accept(system.name());
        }
    }

    private void runAlone(PlannedSystem step) {
        if (step.mayRun()) {
            SystemRunner system = step.system;
            system.begin();
            // The stage was judged by its last run, and may have grown since.
            if (executor.pool().threads() > 1 && system.expectedNanos() >= thresholdFor(system)) {
                begun.clear();
                begun.add(step);
                runBegun(true);
            } else if (system.split(1, 1) > 0) {
                system.runLane(0, timed);
            }
            finish(system);
        }
    }

    private long thresholdFor(SystemRunner system) {
        return system.rowCount() >= ShortCalls.SOON_COMPILED_ROWS ? executor.parallelThresholdNanos() : threshold;
    }

    // After a failure, systems that come earlier in the sequential order still run: one of them may fail too.
    private void runWave(List<PlannedSystem> wave) {
        begun.clear();
        for (int i = 0; i < wave.size() && wave.get(i).position < failedAt; i++) {
            PlannedSystem step = wave.get(i);
            try {
                if (step.mayRun()) {
                    step.system.begin();
                    begun.add(step);
                }
            } catch (SystemFailedException e) {
                fail(step, e);
            }
        }
        runBegun(expectedNanos(begun) >= threshold / AWAKE_FACTOR);
        for (int i = 0; i < begun.size(); i++) {
            try {
                finish(begun.get(i).system);
            } catch (SystemFailedException e) {
                fail(begun.get(i), e);
            }
        }
    }

    private void runBegun(boolean worthThreads) {
        taskSystems.clear();
        taskLanes.clear();
        onCaller.clear();
        for (int i = 0; i < begun.size(); i++) {
            SystemRunner system = begun.get(i).system;
            int lanes = system.split(worthThreads ? executor.pool().threads() : 1, executor.parallelThresholdNanos());
            for (int lane = 0; lane < lanes; lane++) {
                if (!worthThreads || system.needs().isCallerBound() || (begun.size() == 1 && lanes == 1)) {
                    onCaller.add(system);
                } else {
                    taskSystems.add(system);
                    taskLanes.addInt(lane);
                }
            }
        }
        if (taskSystems.isEmpty()) {
            runCallersPart();
        } else {
            executor.pool().run(taskSystems.size(), task, callersPart);
        }
    }

    private void runTask(int index) {
        taskSystems.get(index).runLane(taskLanes.getInt(index), timed);
    }

    private void runCallersPart() {
        for (int i = 0; i < onCaller.size(); i++) {
            onCaller.get(i).runLane(0, timed);
        }
    }

    private void finish(SystemRunner system) {
        system.finish(loans);
        if (timed) {
            system.recordCost(executor.isProfiling());
        }
        if (recordedAs != null) {
            FlightEvents.systemRan(recordedAs, system);
        }
        trace(system);
    }

    private void fail(PlannedSystem step, SystemFailedException thrown) {
        if (step.position < failedAt) {
            failedAt = step.position;
            failure = thrown;
        }
    }

    private static long expectedNanos(List<PlannedSystem> steps) {
        long nanos = 0;
        for (int i = 0; i < steps.size(); i++) {
            nanos += steps.get(i).system.expectedNanos();
        }
        return nanos;
    }
}
