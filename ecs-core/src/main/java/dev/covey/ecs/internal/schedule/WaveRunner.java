package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Runs the systems of one stage: in order when they are small, and otherwise wave by wave on the pool. */
final class WaveRunner {
    private final Machine machine;
    private final List<Step> begun = new ArrayList<>();
    private final List<SystemRunner> taskSystems = new ArrayList<>();
    private final IntArrayList taskLanes = new IntArrayList();
    private final List<SystemRunner> onCaller = new ArrayList<>();
    private final IntConsumer task = this::runTask;
    private final Runnable callersPart = this::runCallersPart;
    private boolean timed;
    private @Nullable String recordedAs;
    private int failedAt;
    private @Nullable SystemFailedException failure;

    WaveRunner(Machine machine) {
        this.machine = machine;
    }

    /** Runs a stage, with a Flight Recorder event per system if the schedule's name is given. */
    void run(Stage stage, boolean timeSystems, @Nullable String schedule) {
        timed = timeSystems;
        recordedAs = schedule;
        List<Step> steps = stage.steps();
        if (machine.pool().threads() == 1
                || machine.tracer() != null
                || expectedNanos(steps) < machine.parallelThresholdNanos()) {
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
        Consumer<String> tracer = machine.tracer();
        if (tracer != null) {
            tracer.accept(system.name());
        }
    }

    private void runAlone(Step step) {
        if (step.mayRun()) {
            SystemRunner system = step.system;
            system.begin();
            // The stage was judged by its last run, and may have grown since.
            if (machine.pool().threads() > 1 && system.expectedNanos() >= machine.parallelThresholdNanos()) {
                begun.clear();
                begun.add(step);
                runBegun(true);
            } else if (system.split(1, 1) > 0) {
                system.runLane(0, timed);
            }
            finish(system);
        }
    }

    // After a failure, systems that come earlier in the sequential order still run: one of them may fail too.
    private void runWave(List<Step> wave) {
        begun.clear();
        for (int i = 0; i < wave.size() && wave.get(i).position < failedAt; i++) {
            Step step = wave.get(i);
            try {
                if (step.mayRun()) {
                    step.system.begin();
                    begun.add(step);
                }
            } catch (SystemFailedException e) {
                fail(step, e);
            }
        }
        runBegun(expectedNanos(begun) >= machine.parallelThresholdNanos());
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
            int lanes = system.split(worthThreads ? machine.pool().threads() : 1, machine.parallelThresholdNanos());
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
            machine.pool().run(taskSystems.size(), task, callersPart);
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
        system.finish();
        if (timed) {
            system.recordCost(machine.isProfiling());
        }
        if (recordedAs != null) {
            FlightEvents.systemRan(recordedAs, system);
        }
        trace(system);
    }

    private void fail(Step step, SystemFailedException thrown) {
        if (step.position < failedAt) {
            failedAt = step.position;
            failure = thrown;
        }
    }

    private static long expectedNanos(List<Step> steps) {
        long nanos = 0;
        for (int i = 0; i < steps.size(); i++) {
            nanos += steps.get(i).system.expectedNanos();
        }
        return nanos;
    }
}
