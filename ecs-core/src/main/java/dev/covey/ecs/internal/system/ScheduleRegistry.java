package dev.covey.ecs.internal.system;

import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.Phase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An app's schedules, and the order in which the built-in ones run. Adding systems only edits a graph. Plans are made
 * when the app next runs, so a constraint may name a system that is added later.
 */
public final class ScheduleRegistry {
    private final StateMachines states;
    private final SystemExecutor executor;
    private final Mutator mutator;
    private final List<ScheduleRunner> startup;
    private final List<ScheduleRunner> beforeTicks;
    private final List<ScheduleRunner> tick;
    private final List<ScheduleRunner> paused;
    private final List<ScheduleRunner> afterTicks;

    private final Map<Schedule, ScheduleRunner> runners = new LinkedHashMap<>();
    private final SystemPlacer placer;
    // Stateless systems that were run by themselves. Whether one has been is no part of a game's identity.
    private final Set<ScheduleRunner> unregistered = new HashSet<>();
    private boolean planned;
    private RequiredResources startupNeeds = new RequiredResources(List.of());
    private RequiredResources tickNeeds = startupNeeds;

    public ScheduleRegistry(StateMachines states, SystemExecutor executor, Mutator mutator, SystemBinder binder) {
        this.states = states;
        this.executor = executor;
        this.mutator = mutator;
        placer = new SystemPlacer(binder);
        startup = openAll(Schedules.PRE_STARTUP, Schedules.STARTUP, Schedules.POST_STARTUP);
        beforeTicks = openAll(Schedules.FIRST, Schedules.PRE_UPDATE);
        tick = openAll(
                Schedules.FIXED_FIRST,
                Schedules.FIXED_PRE_UPDATE,
                Schedules.FIXED_UPDATE,
                Schedules.FIXED_POST_UPDATE,
                Schedules.FIXED_LAST);
        afterTicks = openAll(Schedules.UPDATE, Schedules.POST_UPDATE, Schedules.LAST);
        open(Schedules.PRESENTATION_STARTUP);
        paused = openAll(Schedules.PAUSED);
        open(Schedules.RESTORED);
    }

    public void runStartup() {
        runAll(startup);
    }

    public void runTick() {
        runAll(tick);
    }

    public void runPausedStep() {
        runAll(paused);
    }

    public void runBeforeTicks() {
        runAll(beforeTicks);
    }

    public void runAfterTicks() {
        runAll(afterTicks);
    }

    public Collection<ScheduleRunner> all() {
        return runners.values();
    }

    /** Returns the simulation's schedules: those of startup and of a tick in running order, then the others by name. */
    public Stream<ScheduleRunner> simulation() {
        Stream<ScheduleRunner> byName = all().stream()
                .filter(schedule -> schedule.phase() == Phase.SIMULATION && !unregistered.contains(schedule))
                .sorted(Comparator.comparing(ScheduleRunner::name));
        return Stream.of(startup.stream(), tick.stream(), byName)
                .flatMap(Function.identity())
                .distinct();
    }

    public RequiredResources startupNeeds() {
        return startupNeeds;
    }

    public RequiredResources tickNeeds() {
        return tickNeeds;
    }

    public List<Schedule> inUse() {
        return runners.keySet().stream()
                .filter(schedule -> !get(schedule).plan().isEmpty())
                .toList();
    }

    public ScheduleRunner get(Schedule schedule) {
        ScheduleRunner runner = runners.get(schedule);
        if (runner == null) {
            throw new ConfigurationException("There is no schedule " + schedule + ". Add systems to it first.");
        }
        return runner;
    }

    public void runIfPresent(Schedule schedule) {
        if (runners.containsKey(schedule)) {
            get(schedule).run();
        }
    }

    public void planAgain() {
        planned = false;
    }

    /** Plans every schedule that has changed, and returns whether any had. */
    public boolean plan() {
        if (planned) {
            return false;
        }
        for (ScheduleRunner runner : runners.values()) {
            runner.plan();
        }
        states.requireAllDeclared();
        startupNeeds = new RequiredResources(startup);
        // Entering a state can insert resources before the tick's first system.
        tickNeeds = new RequiredResources(states.isEmpty() ? tick : List.of());
        planned = true;
        return true;
    }

    public void add(Schedule schedule, SystemTree config) {
        requireSamePhase(schedule);
        requireNewNames(schedule, config);
        SystemPlacer.Placement placement = placer.bind(config, schedule);
        placement.addTo(open(schedule).edit());
        planned = false;
    }

    public void runAfter(Schedule earlier, Schedule schedule) {
        ScheduleRunner anchor = get(earlier);
        List<List<ScheduleRunner>> sequences = List.of(startup, beforeTicks, tick, paused, afterTicks);
        if (sequences.stream().anyMatch(sequence -> sequence.contains(runners.get(schedule)))) {
            throw new ConfigurationException("Schedule " + schedule + " already has its place in the loop.");
        }
        List<ScheduleRunner> sequence = sequences.stream()
                .filter(each -> each.contains(anchor) && anchor.phase() == phaseOf(schedule))
                .findFirst()
                .orElseThrow(
                        () -> new ConfigurationException(
                                "Schedule " + schedule + " cannot follow " + earlier
                                        + ". A simulation schedule follows a startup, fixed or paused one, and a presentation schedule one that runs every frame."));
        sequence.add(sequence.indexOf(anchor) + 1, open(schedule));
        planned = false;
    }

    /** Makes a system available to the simulation, in a schedule of its own. */
    public void register(SystemTree system) {
        Schedule own = oneShot(system, true);
        if (!has(own) || !system.isStateless() || !unregistered.remove(get(own))) {
            add(own, system);
        }
    }

    /** Returns the schedule that holds only this system. One whose state a save would have to know must be registered. */
    public Schedule scheduleOf(SystemTree system, boolean simulation) {
        Schedule own = oneShot(system, simulation);
        if (!has(own) || unregistered.contains(get(own))) {
            if (simulation && !system.isStateless()) {
                throw new ConfigurationException(
                        system
                                + " is not registered, and has a Local, a reader, a change filter, a condition or an object of its own. Give it to app.registerSystem, so that saves know its state.");
            }
            if (!has(own)) {
                add(own, system);
                unregistered.add(get(own));
            }
        }
        return own;
    }

    @SuppressWarnings("ReferenceEquality") // A game's own schedule of that name is refused as a second one.
    static Phase phaseOf(Schedule schedule) {
        if (schedule.isSimulation()) {
            return Phase.SIMULATION;
        }
        return schedule == Schedules.RESTORED ? Phase.REBUILDING : Phase.PRESENTATION;
    }

    private static Schedule oneShot(SystemTree system, boolean simulation) {
        String name = system.single("be run on its own").name();
        return simulation
                ? Schedule.simulation("OneShot(" + name + ")")
                : Schedule.presentation("PresentationOneShot(" + name + ")");
    }

    private boolean has(Schedule schedule) {
        return runners.containsKey(schedule);
    }

    private static void runAll(List<ScheduleRunner> schedules) {
        for (int i = 0; i < schedules.size(); i++) {
            schedules.get(i).run();
        }
    }

    private List<ScheduleRunner> openAll(Schedule... schedules) {
        List<ScheduleRunner> opened = new ArrayList<>();
        for (Schedule schedule : schedules) {
            opened.add(open(schedule));
        }
        return opened;
    }

    private ScheduleRunner open(Schedule schedule) {
        requireSamePhase(schedule);
        schedule.states().ifPresent(states::of);
        return runners.computeIfAbsent(
                schedule, unused -> new ScheduleRunner(schedule.name(), phaseOf(schedule), executor, mutator));
    }

    private void requireSamePhase(Schedule schedule) {
        if (has(schedule) && get(schedule).phase() != phaseOf(schedule)) {
            throw new ConfigurationException(
                    "Two schedules are named " + schedule + ", and only one is part of the simulation. Rename one.");
        }
    }

    private void requireNewNames(Schedule schedule, SystemTree config) {
        Set<Object> names = new HashSet<>();
        for (Object name : config.labels()) {
            if (name instanceof String
                    && (!names.add(name)
                            || (has(schedule) && get(schedule).edit().has(name)))) {
                throw new ConfigurationException(
                        name + " is in schedule " + schedule + " twice. Remove one, or tell them apart with named().");
            }
        }
    }
}
