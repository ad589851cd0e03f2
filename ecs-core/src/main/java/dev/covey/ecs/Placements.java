package dev.covey.ecs;

import dev.covey.ecs.internal.schedule.Gate;
import dev.covey.ecs.internal.schedule.ScheduleGraph;
import dev.covey.ecs.internal.schedule.ScheduleGraph.Span;
import dev.covey.ecs.internal.schedule.SystemRunner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Turns a {@link SystemConfig} into a part of a schedule, in two steps. Binding it to the world can fail and adding it
 * cannot, so a schedule gets all of a config or none.
 */
final class Placements {
    private final Engine engine;
    private final Map<String, Integer> conditionCounts = new HashMap<>();

    Placements(Engine engine) {
        this.engine = engine;
    }

    Placement bind(SystemConfig config, Schedule schedule) {
        Placement subject = bindSubject(config.subject(), schedule);
        List<BiConsumer<ScheduleGraph, Span>> rules = config.rules().stream()
                .map(rule -> bindRule(rule, config, schedule))
                .toList();
        return graph -> {
            Span span = subject.addTo(graph);
            rules.forEach(rule -> rule.accept(graph, span));
            return span;
        };
    }

    private Placement bindSubject(SystemConfig.Subject subject, Schedule schedule) {
        if (subject instanceof SystemConfig.Single single) {
            Binder binder = new Binder(engine, schedule.phase(), single.name(), schedule.name() + "/" + single.name());
            SystemRunner system = binder.system(single.spec());
            return graph -> graph.addSystem(system);
        } else if (subject instanceof SystemConfig.OfSet set) {
            return graph -> graph.set(set.set());
        }
        SystemConfig.Group group = (SystemConfig.Group) subject;
        List<Placement> members =
                group.members().stream().map(member -> bind(member, schedule)).toList();
        return graph -> addGroup(members, group.chained(), graph);
    }

    private BiConsumer<ScheduleGraph, Span> bindRule(SystemConfig.Rule rule, SystemConfig config, Schedule schedule) {
        if (rule instanceof SystemConfig.Order order) {
            return (graph, span) -> graph.constrain(span, order.before(), order.label());
        } else if (rule instanceof SystemConfig.Membership membership) {
            return (graph, span) -> graph.set(membership.set()).contain(span);
        }
        Gate gate = bindCondition(((SystemConfig.Guarded) rule).condition(), subjectName(config), schedule);
        return (graph, span) -> span.addGate(gate);
    }

    private Gate bindCondition(Condition condition, String subject, Schedule schedule) {
        String path = schedule.name() + "/" + subject + "?";
        int number = conditionCounts.merge(path, 1, Integer::sum);
        Binder binder = new Binder(engine, schedule.phase(), "A condition of " + subject, path + number);
        return new Gate(condition.bind(binder), binder.needs());
    }

    private static Span addGroup(List<Placement> members, boolean chained, ScheduleGraph graph) {
        Span group = graph.addGroup("a group");
        Span previous = null;
        for (Placement member : members) {
            Span span = member.addTo(graph);
            group.contain(span);
            if (chained && previous != null) {
                previous.precede(span);
            }
            previous = span;
        }
        return group;
    }

    // A condition's own state is saved under this name, so it must not hold a hash code.
    private static String subjectName(SystemConfig config) {
        Object first = config.labels().findFirst().orElse("a group");
        return first instanceof String || first instanceof Enum<?> || first instanceof Record
                ? first.toString()
                : PlainTypes.nameOf(first.getClass());
    }

    /** Systems that are bound to the world, and are not yet in their schedule. */
    interface Placement {
        Span addTo(ScheduleGraph graph);
    }
}
