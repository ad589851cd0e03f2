package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Phase;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one schedule, stage by stage. However the work is spread, the result is that of the sequential order. */
public final class ScheduleRunner {
    // Reading the clock twice per system is too dear for small worlds, so only some runs are timed.
    private static final int RUNS_PER_SAMPLE = 16;
    private static final int COLD_RUNS = 120;

    private final ScheduleGraph graph;
    private final Phase phase;
    private final SystemExecutor executor;
    private final Mutator mutator;
    private final AccessGuard guard;
    private final WaveRunner waves;
    private @Nullable List<Stage> plan;
    private long runs;
    private boolean running;

    public ScheduleRunner(String name, Phase phase, SystemExecutor executor, Mutator mutator) {
        this.mutator = mutator;
        graph = new ScheduleGraph(name);
        this.phase = phase;
        this.executor = executor;
        guard = mutator.storage().guard();
        waves = new WaveRunner(executor, guard.loans());
        mutator.storage().onCompact(this::compact);
    }

    public String name() {
        return graph.name();
    }

    public Phase phase() {
        return phase;
    }

    /** Returns the graph, for a caller that is about to add to it. */
    public ScheduleGraph edit() {
        plan = null;
        return graph;
    }

    public List<Stage> plan() {
        if (plan == null) {
            plan = Planner.plan(graph);
        }
        return plan;
    }

    public Stream<PlannedSystem> steps() {
        return plan().stream().flatMap(stage -> stage.steps().stream());
    }

    public void run() {
        if (running) {
            throw new ConfigurationException("Schedule " + name()
                    + " was run from inside itself. Run it in a loop from another schedule instead.");
        }
        List<Stage> stages = plan();
        if (!stages.isEmpty()) {
            runStages(stages);
        }
    }

    private void compact() {
        graph.nodes().stream().map(node -> node.system).filter(Objects::nonNull).forEach(SystemRunner::compact);
    }

    private void runStages(List<Stage> stages) {
        boolean recorded = FlightEvents.areWanted();
        boolean timed = recorded
                || executor.isProfiling()
                || (executor.pool().threads() > 1 && (runs % RUNS_PER_SAMPLE == 0 || runs < RUNS_PER_SAMPLE));
        runs++;
        running = true;
        String actor = guard.actor();
        Phase outer = guard.enter(phase);
        try {
            for (int i = 0; i < stages.size(); i++) {
                runStage(stages.get(i), timed, recorded);
            }
        } catch (Throwable e) {
            steps().forEach(step -> step.system.abandon(mutator));
            mutator.followOns().abandon(mutator);
            throw e;
        } finally {
            guard.enter(outer);
            guard.actAs(actor);
            running = false;
        }
    }

    private void runStage(Stage stage, boolean timed, boolean recorded) {
        List<PlannedSystem> steps = stage.steps();
        if (stage.isExclusive()) {
            guard.actAs(steps.get(0).system.name());
        } else {
            guard.suspend();
        }
        try {
            waves.run(stage, timed, runs <= COLD_RUNS, recorded ? name() : null);
        } finally {
            guard.resume();
        }
        mutator.flush();
        for (int i = 0; i < steps.size(); i++) {
            SystemRunner system = steps.get(i).system;
            if (system.needs().hasCommands()) {
                guard.actAs(system.name());
                system.applyCommands(mutator);
                waves.trace(system);
            }
        }
        guard.discards().run();
    }
}
