package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.schedule.ScheduleGraph.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Gives a schedule its one sequential order, its barriers, and the waves of systems that may overlap.
 *
 * <p>The order always takes the earliest-added system whose constraints are met. A barrier goes before and after an
 * exclusive system, and before a system that is explicitly ordered after one with commands, unless every constraint
 * between the two is without a barrier. Within a stage, a system's
 * wave is one past that of the latest earlier system that it conflicts with or follows. None of this depends on threads
 * or timing.
 */
final class Planner {
    // Group boundaries take no time, so they never hold back an earlier-registered system.
    private static final Comparator<Node> PRIORITY = (left, right) -> (left.system == null) == (right.system == null)
            ? Integer.compare(left.index, right.index)
            : Boolean.compare(left.system != null, right.system != null);

    private final ScheduleGraph graph;
    private final List<Node> nodes;
    private final int[] unmet;
    private final List<PlannedSystem> steps = new ArrayList<>();
    // For each step, the earlier ones whose commands it must see applied.
    private final List<BitSet> barriersAfter = new ArrayList<>();
    private final Map<BoundCondition, PlannedSystem.Verdict> verdicts = new HashMap<>();

    private Planner(ScheduleGraph graph) {
        this.graph = graph;
        nodes = graph.nodes();
        unmet = new int[nodes.size()];
    }

    static List<Stage> plan(ScheduleGraph graph) {
        graph.resolveConstraints();
        Planner planner = new Planner(graph);
        planner.order();
        for (PlannedSystem.Verdict verdict : planner.verdicts.values()) {
            findOuter(verdict);
        }
        return planner.stages();
    }

    private void order() {
        List<BitSet> after = new ArrayList<>();
        List<BitSet> afterCommandsOf = new ArrayList<>();
        List<Set<BoundCondition>> conditions = new ArrayList<>();
        for (Node node : nodes) {
            after.add(new BitSet());
            afterCommandsOf.add(new BitSet());
            conditions.add(new LinkedHashSet<>());
            for (Node later : node.successors) {
                unmet[later.index]++;
            }
        }
        Queue<Node> ready = new PriorityQueue<>(PRIORITY);
        for (Node node : nodes) {
            if (unmet[node.index] == 0) {
                ready.add(node);
            }
        }
        int placed = 0;
        for (; !ready.isEmpty(); placed++) {
            Node node = ready.remove();
            BitSet done = (BitSet) after.get(node.index).clone();
            conditions.get(node.index).addAll(node.conditions);
            for (Node member : node.members) {
                conditions.get(member.index).addAll(conditions.get(node.index));
            }
            if (node.system != null) {
                done.set(steps.size());
                barriersAfter.add(afterCommandsOf.get(node.index));
                addStep(
                        new PlannedSystem(steps.size(), node.system, after.get(node.index)),
                        conditions.get(node.index));
            }
            for (Node later : node.successorsBehindBarrier) {
                afterCommandsOf.get(later.index).or(done);
            }
            for (Node later : node.successors) {
                after.get(later.index).or(done);
                afterCommandsOf.get(later.index).or(afterCommandsOf.get(node.index));
                if (--unmet[later.index] == 0) {
                    ready.add(later);
                }
            }
        }
        if (placed < nodes.size()) {
            throw new ConfigurationException("Schedule " + graph.name() + " has an ordering cycle: " + cycle()
                    + ". Remove one of these constraints.");
        }
    }

    private void addStep(PlannedSystem step, Set<BoundCondition> conditions) {
        for (BoundCondition condition : conditions) {
            PlannedSystem.Verdict verdict =
                    verdicts.computeIfAbsent(condition, unused -> new PlannedSystem.Verdict(condition, step));
            step.verdicts.add(verdict);
            verdict.governed.set(step.position);
            if (verdict.tester == step) {
                step.needs.addCondition(condition.needs());
            }
        }
        steps.add(step);
    }

    private static void findOuter(PlannedSystem.Verdict verdict) {
        for (PlannedSystem.Verdict other : verdict.tester.verdicts) {
            if (other != verdict && verdict.governed.stream().allMatch(other.governed::get)) {
                verdict.outer.add(other);
            }
        }
    }

    private List<Stage> stages() {
        List<Stage> stages = new ArrayList<>();
        List<PlannedSystem> current = new ArrayList<>();
        BitSet pendingCommands = new BitSet();
        for (PlannedSystem step : steps) {
            boolean barrier = step.system.needs().isExclusive()
                    || barriersAfter.get(step.position).intersects(pendingCommands)
                    || (current.size() == 1 && current.get(0).system.needs().isExclusive());
            if (barrier && !current.isEmpty()) {
                stages.add(stage(current));
                current = new ArrayList<>();
                pendingCommands.clear();
            }
            current.add(step);
            pendingCommands.set(step.position, step.system.needs().hasCommands());
        }
        if (!current.isEmpty()) {
            stages.add(stage(current));
        }
        return stages;
    }

    private static Stage stage(List<PlannedSystem> steps) {
        List<List<PlannedSystem>> waves = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            PlannedSystem step = steps.get(i);
            for (PlannedSystem.Verdict verdict : step.verdicts) {
                step.wave = verdict.tester.position < steps.get(0).position
                        ? step.wave
                        : Math.max(step.wave, verdict.tester.wave);
            }
            // From the latest back, as that finds the highest wave early and spares most of the comparisons.
            for (int j = i - 1; j >= 0 && step.wave < waves.size(); j--) {
                PlannedSystem earlier = steps.get(j);
                if (earlier.wave >= step.wave
                        && (step.isOrderedAfter(earlier)
                                || step.needs.access().conflictsWith(earlier.needs.access()))) {
                    step.wave = earlier.wave + 1;
                }
            }
            if (step.wave == waves.size()) {
                waves.add(new ArrayList<>());
            }
            waves.get(step.wave).add(step);
        }
        return new Stage(steps, waves);
    }

    // Every node left over has a predecessor that is left over too, so walking backwards must come round.
    private String cycle() {
        Map<Node, Node> predecessor = new HashMap<>();
        List<Node> leftOver =
                nodes.stream().filter(node -> unmet[node.index] > 0).toList();
        leftOver.forEach(node -> node.successors.forEach(later -> predecessor.putIfAbsent(later, node)));
        List<Node> path = new ArrayList<>();
        Node node = leftOver.get(0);
        while (!path.contains(node)) {
            path.add(0, node);
            node = Objects.requireNonNull(predecessor.get(node));
        }
        List<String> names = path.subList(0, path.indexOf(node) + 1).stream()
                .map(each -> each.description)
                .filter(description -> !description.isEmpty())
                .distinct()
                .toList();
        return String.join(" -> ", names) + " -> " + names.get(0);
    }
}
