package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An app's schedules, and the order in which the built-in ones run. */
final class ScheduleBook {
    final List<ScheduleRunner> startup;
    final List<ScheduleRunner> beforeTicks;
    final List<ScheduleRunner> tick;
    final List<ScheduleRunner> afterTicks;

    private final Engine engine;
    private final Map<Schedule, ScheduleRunner> runners = new LinkedHashMap<>();
    private final Placements placements;
    private boolean planned;
    private RequiredResources startupNeeds = new RequiredResources(List.of());
    private RequiredResources tickNeeds = startupNeeds;

    ScheduleBook(Engine engine) {
        this.engine = engine;
        placements = new Placements(engine);
        startup = openAll(Schedules.PRE_STARTUP, Schedules.STARTUP, Schedules.POST_STARTUP);
        beforeTicks = openAll(Schedules.FIRST, Schedules.PRE_UPDATE);
        tick = openAll(
                Schedules.FIXED_FIRST,
                Schedules.FIXED_PRE_UPDATE,
                Schedules.FIXED_UPDATE,
                Schedules.FIXED_POST_UPDATE,
                Schedules.FIXED_LAST);
        afterTicks = openAll(Schedules.UPDATE, Schedules.POST_UPDATE, Schedules.LAST);
        openAll(Schedules.PRESENTATION_STARTUP, Schedules.PAUSED, Schedules.RESTORED);
    }

    Collection<ScheduleRunner> all() {
        return runners.values();
    }

    /** Returns the simulation's schedules: those of startup and of a tick in running order, then the others by name. */
    Stream<ScheduleRunner> simulation() {
        Stream<ScheduleRunner> byName = all().stream()
                .filter(schedule -> schedule.phase() == Phase.SIMULATION)
                .sorted(Comparator.comparing(ScheduleRunner::name));
        return Stream.of(startup.stream(), tick.stream(), byName)
                .flatMap(Function.identity())
                .distinct();
    }

    RequiredResources startupNeeds() {
        return startupNeeds;
    }

    RequiredResources tickNeeds() {
        return tickNeeds;
    }

    List<Schedule> inUse() {
        return runners.keySet().stream()
                .filter(schedule -> !get(schedule).plan().isEmpty())
                .toList();
    }

    ScheduleRunner get(Schedule schedule) {
        ScheduleRunner runner = runners.get(schedule);
        if (runner == null) {
            throw new ConfigurationException("There is no schedule " + schedule + ". Add systems to it first.");
        }
        return runner;
    }

    void runIfPresent(Schedule schedule) {
        if (runners.containsKey(schedule)) {
            get(schedule).run();
        }
    }

    void planAgain() {
        planned = false;
    }

    /** Plans every schedule that has changed, and returns whether any had. */
    boolean plan() {
        if (planned) {
            return false;
        }
        runners.values().forEach(ScheduleRunner::plan);
        engine.states.requireAllDeclared();
        startupNeeds = new RequiredResources(startup);
        // Entering a state can insert resources before the tick's first system.
        tickNeeds = new RequiredResources(engine.states.isEmpty() ? tick : List.of());
        planned = true;
        return true;
    }

    void add(Schedule schedule, SystemConfig config) {
        requireSamePhase(schedule);
        requireNewNames(schedule, config);
        Placements.Placement placement = placements.bind(config, schedule);
        placement.addTo(open(schedule).edit());
        planned = false;
    }

    void runAfter(Schedule earlier, Schedule schedule) {
        ScheduleRunner anchor = get(earlier);
        List<List<ScheduleRunner>> sequences = List.of(startup, beforeTicks, tick, afterTicks);
        if (sequences.stream().anyMatch(sequence -> sequence.contains(runners.get(schedule)))) {
            throw new ConfigurationException("Schedule " + schedule + " already has its place in the loop.");
        }
        List<ScheduleRunner> sequence = sequences.stream()
                .filter(each -> each.contains(anchor) && anchor.phase() == schedule.phase())
                .findFirst()
                .orElseThrow(
                        () -> new ConfigurationException(
                                "Schedule " + schedule + " cannot follow " + earlier
                                        + ". A simulation schedule follows a startup or fixed one, and a presentation schedule one that runs every frame."));
        sequence.add(sequence.indexOf(anchor) + 1, open(schedule));
        planned = false;
    }

    /** Returns the schedule that holds only this system, for the simulation or for presentation. */
    static Schedule oneShot(SystemConfig system, boolean simulation) {
        String name = system.single("be run on its own").name();
        return simulation
                ? Schedule.simulation("OneShot(" + name + ")")
                : Schedule.presentation("PresentationOneShot(" + name + ")");
    }

    boolean has(Schedule schedule) {
        return runners.containsKey(schedule);
    }

    private List<ScheduleRunner> openAll(Schedule... schedules) {
        return Stream.of(schedules).map(this::open).collect(Collectors.toCollection(ArrayList::new));
    }

    private ScheduleRunner open(Schedule schedule) {
        requireSamePhase(schedule);
        if (schedule.states() != null) {
            engine.states.of(schedule.states());
        }
        return runners.computeIfAbsent(
                schedule, unused -> new ScheduleRunner(schedule.name(), schedule.phase(), engine.machine));
    }

    private void requireSamePhase(Schedule schedule) {
        if (has(schedule) && get(schedule).phase() != schedule.phase()) {
            throw new ConfigurationException(
                    "Two schedules are named " + schedule + ", and only one is part of the simulation. Rename one.");
        }
    }

    private void requireNewNames(Schedule schedule, SystemConfig config) {
        Set<Object> names = new HashSet<>();
        for (Object name : config.labels().filter(String.class::isInstance).toList()) {
            if (!names.add(name) || (has(schedule) && get(schedule).edit().has(name))) {
                throw new ConfigurationException(
                        name + " is in schedule " + schedule + " twice. Remove one, or tell them apart with named().");
            }
        }
    }
}
