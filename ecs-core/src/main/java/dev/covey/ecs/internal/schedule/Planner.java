package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.schedule.ScheduleGraph.Node;
import java.util.ArrayList;
import java.util.Arrays;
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

/** Gives a schedule its one sequential order, its barriers, and the waves of systems that may overlap. */
final class Planner {
    // Group boundaries take no time, so they never hold back an earlier-registered system.
    private static final Comparator<Node> PRIORITY =
            Comparator.<Node, Boolean>comparing(node -> node.system != null).thenComparing(node -> node.index);

    private final ScheduleGraph graph;
    private final List<Node> nodes;
    private final int[] unmet;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Gate, Step.Verdict> verdicts = new HashMap<>();

    private Planner(ScheduleGraph graph) {
        this.graph = graph;
        nodes = graph.nodes();
        unmet = new int[nodes.size()];
    }

    static List<Stage> plan(ScheduleGraph graph) {
        graph.resolveConstraints();
        Planner planner = new Planner(graph);
        planner.order();
        return planner.stages();
    }

    private void order() {
        nodes.forEach(node -> node.successors.forEach(later -> unmet[later.index]++));
        List<BitSet> after = nodes.stream().map(node -> new BitSet()).toList();
        List<Set<Gate>> gates =
                nodes.stream().<Set<Gate>>map(node -> new LinkedHashSet<>()).toList();
        Queue<Node> ready = new PriorityQueue<>(PRIORITY);
        nodes.stream().filter(node -> unmet[node.index] == 0).forEach(ready::add);
        while (!ready.isEmpty()) {
            Node node = ready.remove();
            BitSet done = (BitSet) after.get(node.index).clone();
            gates.get(node.index).addAll(node.gates);
            node.members.forEach(member -> gates.get(member.index).addAll(gates.get(node.index)));
            if (node.system != null) {
                done.set(steps.size());
                addStep(new Step(steps.size(), node.system, after.get(node.index)), gates.get(node.index));
            }
            for (Node later : node.successors) {
                after.get(later.index).or(done);
                if (--unmet[later.index] == 0) {
                    ready.add(later);
                }
            }
        }
        if (Arrays.stream(unmet).anyMatch(count -> count > 0)) {
            throw new ConfigurationException("Schedule " + graph.name() + " has an ordering cycle: " + cycle()
                    + ". Remove one of these constraints.");
        }
    }

    private void addStep(Step step, Set<Gate> gates) {
        for (Gate gate : gates) {
            Step.Verdict verdict = verdicts.computeIfAbsent(gate, unused -> new Step.Verdict(gate, step));
            step.verdicts.add(verdict);
            if (verdict.tester == step) {
                step.needs.addCondition(gate.needs());
            }
        }
        steps.add(step);
    }

    private List<Stage> stages() {
        List<Stage> stages = new ArrayList<>();
        List<Step> current = new ArrayList<>();
        BitSet pendingCommands = new BitSet();
        for (Step step : steps) {
            boolean barrier = step.system.needs().isExclusive()
                    || step.after.intersects(pendingCommands)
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

    private static Stage stage(List<Step> steps) {
        List<List<Step>> waves = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            for (Step.Verdict verdict : step.verdicts) {
                step.wave = verdict.tester.position < steps.get(0).position
                        ? step.wave
                        : Math.max(step.wave, verdict.tester.wave);
            }
            // From the latest back, as that finds the highest wave early and spares most of the comparisons.
            for (int j = i - 1; j >= 0 && step.wave < waves.size(); j--) {
                Step earlier = steps.get(j);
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
