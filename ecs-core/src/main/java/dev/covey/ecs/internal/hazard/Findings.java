package dev.covey.ecs.internal.hazard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Walks the solved activations from an entry point, and describes each hazard with the shortest chain of calls to it. */
final class Findings {
    private final ClassFiles classes;
    private final HazardList list;
    private final Flow flow;
    private final FieldFlow fields;
    private final Suppressions suppressions;
    private final Map<MethodCode, Statements> statements = new HashMap<>();
    private final Map<Origin.Field, List<Step>> initialisers = new HashMap<>();
    private final Map<Activation, Map<Origin.Field, List<AbstractInsnNode>>> changes = new HashMap<>();
    private final Map<Origin.Field, Optional<MethodCode>> changers = new HashMap<>();

    Findings(ClassFiles classes, HazardList list, Flow flow, FieldFlow fields, Suppressions suppressions) {
        this.classes = classes;
        this.list = list;
        this.flow = flow;
        this.fields = fields;
        this.suppressions = suppressions;
    }

    List<String> from(Collection<Step> entry) {
        Walk walk = new Walk();
        walk.add(entry, null, false);
        while (!walk.waiting.isEmpty()) {
            walk.visit(walk.waiting.remove());
        }
        return List.copyOf(walk.found.values());
    }

    /** Returns the steps of a class's initialiser that give one field its value. The others are not the reader's concern. */
    private List<Step> initialiserOf(Origin.Field field) {
        return initialisers.computeIfAbsent(
                field,
                unused -> fields.initialiserOf(field.owner()).stream()
                        .flatMap(initialiser -> statementsOf(initialiser.code)
                                .slice(changesIn(initialiser).getOrDefault(field, List.of()))
                                .map(initialiser.steps::get))
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Returns the instructions that lead to a change of each static field. */
    private Map<Origin.Field, List<AbstractInsnNode>> changesIn(Activation initialiser) {
        return changes.computeIfAbsent(initialiser, unused -> {
            Map<Origin.Field, List<AbstractInsnNode>> byField = new HashMap<>();
            for (Step step : initialiser.steps.values()) {
                step.allChanges()
                        .forEach(field -> byField.computeIfAbsent(field, none -> new ArrayList<>())
                                .add(step.instruction));
            }
            return byField;
        });
    }

    private boolean isOrderOfSum(Step.Hazard hazard, Step step) {
        return hazard.advice().equals(list.advice("hashOrder"))
                && statementsOf(step.activation.code).onlySums(step.instruction, classes);
    }

    private Statements statementsOf(MethodCode code) {
        return statements.computeIfAbsent(code, unused -> new Statements(code, flow.graphOf(code)));
    }

    /** A step, and how it was reached. While a class is being initialised, it is right to fill its statics. */
    private record Chain(Step step, @Nullable Chain caller, boolean isInitialising) {}

    private record Visit(Step step, boolean isInitialising) {}

    /** What makes two findings the same. A static has no line here, so it is reported once however often it is used. */
    private record Key(String advice, String where) {}

    private final class Walk {
        private final Queue<Chain> waiting = new ArrayDeque<>();
        private final Set<Visit> visited = new HashSet<>();
        private final Map<Key, String> found = new LinkedHashMap<>();

        void add(Collection<Step> steps, @Nullable Chain caller, boolean isInitialising) {
            steps.stream()
                    .filter(step -> visited.add(new Visit(step, isInitialising)))
                    .filter(step -> !suppressions.covers(step))
                    .filter(step -> !statementsOf(step.activation.code).onlyThrows(step.instruction))
                    .forEach(step -> waiting.add(new Chain(step, caller, isInitialising)));
        }

        void visit(Chain chain) {
            Step step = chain.step();
            step.hazards.stream()
                    .filter(hazard -> !flow.isSorted(hazard.copy()) && !isOrderOfSum(hazard, step))
                    .forEach(hazard -> found.putIfAbsent(
                            new Key(hazard.advice(), step.toString()), describe(hazard.advice(), chain)));
            if (!chain.isInitialising()) {
                step.changes.forEach(
                        field -> found.put(keyOf(field), describe(keyOf(field).advice(), chain)));
                step.reads.forEach(field -> judgeRead(field, chain));
            }
            step.callees.forEach(callee -> add(callee.steps.values(), chain, chain.isInitialising()));
            step.reads.stream()
                    .filter(field -> !fields.isReassigned(field))
                    .forEach(field -> add(initialiserOf(field), chain, true));
        }

        private void judgeRead(Origin.Field field, Chain chain) {
            Key key = keyOf(field);
            if (fields.isReassigned(field)) {
                found.putIfAbsent(key, describe(key.advice(), chain));
            } else {
                changers.computeIfAbsent(field, fields::changerOf)
                        .ifPresent(changer ->
                                found.putIfAbsent(key, describe(key.advice() + ". " + changer + " changes it", chain)));
            }
        }

        private Key keyOf(Origin.Field field) {
            return new Key(list.advice("static", field.label()), "");
        }

        private static String describe(String advice, Chain chain) {
            return Stream.iterate(chain, Objects::nonNull, Chain::caller)
                    .map(link -> "\n    at " + link.step())
                    .collect(Collectors.joining("", advice + ".", ""));
        }
    }
}
