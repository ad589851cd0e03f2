package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.schedule.Gate;
import dev.covey.ecs.internal.schedule.ScheduleGraph;
import dev.covey.ecs.internal.schedule.ScheduleGraph.Span;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.storage.Phase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** An app's schedules, and the order in which the built-in ones run. */
final class ScheduleBook {
    final List<ScheduleRunner> startup;
    final List<ScheduleRunner> beforeTicks;
    final List<ScheduleRunner> tick;
    final List<ScheduleRunner> afterTicks;

    private final Engine engine;
    private final Map<Schedule, ScheduleRunner> runners = new LinkedHashMap<>();
    private final Map<String, Integer> conditionCounts = new HashMap<>();
    private boolean planned;
    private CertainNeeds startupNeeds = new CertainNeeds(List.of());
    private CertainNeeds tickNeeds = startupNeeds;

    ScheduleBook(Engine engine) {
        this.engine = engine;
        startup = open(Schedules.PRE_STARTUP, Schedules.STARTUP, Schedules.POST_STARTUP);
        beforeTicks = open(Schedules.FIRST, Schedules.PRE_UPDATE);
        tick = open(
                Schedules.FIXED_FIRST,
                Schedules.FIXED_PRE_UPDATE,
                Schedules.FIXED_UPDATE,
                Schedules.FIXED_POST_UPDATE,
                Schedules.FIXED_LAST);
        afterTicks = open(Schedules.UPDATE, Schedules.POST_UPDATE, Schedules.LAST);
        open(Schedules.PRESENTATION_STARTUP, Schedules.PAUSED, Schedules.RESTORED);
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

    CertainNeeds startupNeeds() {
        return startupNeeds;
    }

    CertainNeeds tickNeeds() {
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
        startupNeeds = new CertainNeeds(startup);
        // Entering a state can insert resources before the tick's first system.
        tickNeeds = new CertainNeeds(engine.states.isEmpty() ? tick : List.of());
        planned = true;
        return true;
    }

    void add(Schedule schedule, SystemConfig config) {
        ScheduleGraph graph = open(schedule).get(0).edit();
        Set<Object> added = new HashSet<>();
        config.labels().filter(String.class::isInstance).forEach(name -> {
            if (graph.has(name) || !added.add(name)) {
                throw new ConfigurationException(
                        name + " is in schedule " + schedule + " twice. Remove one, or tell them apart with named().");
            }
        });
        planned = false;
        place(config, graph, schedule.phase());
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
        sequence.add(sequence.indexOf(anchor) + 1, open(schedule).get(0));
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

    private List<ScheduleRunner> open(Schedule... schedules) {
        List<ScheduleRunner> opened = new ArrayList<>();
        for (Schedule schedule : schedules) {
            ScheduleRunner runner = runners.computeIfAbsent(
                    schedule, unused -> new ScheduleRunner(schedule.name(), schedule.phase(), engine.machine));
            if (runner.phase() != schedule.phase()) {
                throw new ConfigurationException("Two schedules are named " + schedule
                        + ", and only one is part of the simulation. Rename one.");
            }
            if (schedule.states() != null) {
                engine.states.of(schedule.states());
            }
            opened.add(runner);
        }
        return opened;
    }

    private Span place(SystemConfig config, ScheduleGraph graph, Phase phase) {
        Span span = placeSubject(config.subject(), graph, phase);
        for (SystemConfig.Rule rule : config.rules()) {
            if (rule instanceof SystemConfig.Order order) {
                graph.constrain(span, order.before(), order.label());
            } else if (rule instanceof SystemConfig.Membership membership) {
                graph.set(membership.set()).contain(span);
            } else if (rule instanceof SystemConfig.Guarded guarded) {
                String subject = subjectName(config);
                String path = graph.name() + "/" + subject + "?";
                Binder binder = new Binder(
                        engine,
                        phase,
                        "A condition of " + subject,
                        path + conditionCounts.merge(path, 1, Integer::sum));
                span.addGate(new Gate(guarded.condition().bind(binder), binder.needs()));
            }
        }
        return span;
    }

    private Span placeSubject(SystemConfig.Subject subject, ScheduleGraph graph, Phase phase) {
        if (subject instanceof SystemConfig.Single single) {
            return graph.addSystem(
                    new Binder(engine, phase, single.name(), graph.name() + "/" + single.name()).system(single.spec()));
        } else if (subject instanceof SystemConfig.OfSet set) {
            return graph.set(set.set());
        }
        SystemConfig.Group group = (SystemConfig.Group) subject;
        Span span = graph.addGroup("a group");
        Span previous = null;
        for (SystemConfig member : group.members()) {
            Span placed = place(member, graph, phase);
            span.contain(placed);
            if (group.chained() && previous != null) {
                previous.precede(placed);
            }
            previous = placed;
        }
        return span;
    }

    // A condition's own state is saved under this name, so it must not hold a hash code.
    private static String subjectName(SystemConfig config) {
        Object first = config.labels().findFirst().orElse("a group");
        return first instanceof String || first instanceof Enum<?> || first instanceof Record
                ? first.toString()
                : PlainTypes.nameOf(first.getClass());
    }
}
