package dev.covey.ecs.internal.system;

import dev.covey.ecs.Schedule;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.internal.schedule.BoundCondition;
import dev.covey.ecs.internal.schedule.ScheduleGraph;
import dev.covey.ecs.internal.schedule.ScheduleGraph.Span;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.type.SetLabels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Turns a {@link SystemConfig} into a part of a schedule, in two steps. Binding it to the world can fail and adding it
 * cannot, so a schedule gets all of a config or none.
 */
final class SystemPlacer {
    private final SystemBinder binder;
    private final Map<String, Integer> conditionCounts = new HashMap<>();

    SystemPlacer(SystemBinder binder) {
        this.binder = binder;
    }

    Placement bind(SystemTree config, Schedule schedule) {
        Placement subject = bindSubject(config.subject(), schedule);
        if (config.rules().isEmpty()) {
            return subject;
        }
        List<BiConsumer<ScheduleGraph, Span>> rules = config.rules().stream()
                .map(rule -> bindRule(rule, config, schedule))
                .toList();
        return graph -> {
            Span span = subject.addTo(graph);
            rules.forEach(rule -> rule.accept(graph, span));
            return span;
        };
    }

    private Placement bindSubject(SystemTree.Subject subject, Schedule schedule) {
        if (subject instanceof SystemTree.Single single) {
            SystemBinding binding = binder.begin(
                    ScheduleRegistry.phaseOf(schedule), single.name(), schedule.name() + "/" + single.name());
            SystemRunner system = binding.system(single);
            return graph -> graph.addSystem(system);
        } else if (subject instanceof SystemTree.OfSet set) {
            return graph -> graph.set(set.set());
        }
        SystemTree.Group group = (SystemTree.Group) subject;
        List<Placement> members = new ArrayList<>();
        for (SystemTree member : group.members()) {
            members.add(bind(member, schedule));
        }
        return graph -> addGroup(members, group.chaining(), graph);
    }

    private BiConsumer<ScheduleGraph, Span> bindRule(SystemTree.Rule rule, SystemTree config, Schedule schedule) {
        if (rule instanceof SystemTree.Order order) {
            return (graph, span) -> graph.constrain(span, order.before(), order.label(), order.barrier());
        } else if (rule instanceof SystemTree.Membership membership) {
            return (graph, span) -> graph.set(membership.set()).contain(span);
        }
        BoundCondition bound = bindCondition(((SystemTree.Guarded) rule).condition(), subjectName(config), schedule);
        return (graph, span) -> span.addCondition(bound);
    }

    private BoundCondition bindCondition(RunCondition condition, String subject, Schedule schedule) {
        String path = schedule.name() + "/" + subject + "?";
        int number = conditionCounts.merge(path, 1, Integer::sum);
        SystemBinding binding =
                binder.begin(ScheduleRegistry.phaseOf(schedule), "A condition of " + subject, path + number);
        return new BoundCondition(condition.bind(binding), binding.needs());
    }

    private static Span addGroup(List<Placement> members, SystemTree.Chaining chaining, ScheduleGraph graph) {
        Span group = graph.addGroup("a group");
        Span previous = null;
        for (Placement member : members) {
            Span span = member.addTo(graph);
            group.contain(span);
            if (chaining != SystemTree.Chaining.NONE && previous != null) {
                previous.precede(span, chaining == SystemTree.Chaining.WITH_BARRIERS);
            }
            previous = span;
        }
        return group;
    }

    // A condition's own state is saved under this name, so it must not hold a hash code.
    private static String subjectName(SystemTree config) {
        Object first = config.labels().stream().findFirst().orElse("a group");
        return first instanceof String name ? name : SetLabels.textOf(first);
    }

    /** Systems that are bound to the world, and are not yet in their schedule. */
    interface Placement {
        Span addTo(ScheduleGraph graph);
    }
}
