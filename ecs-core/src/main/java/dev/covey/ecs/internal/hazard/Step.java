package dev.covey.ecs.internal.hazard;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;

/** What one instruction of an activation does. */
final class Step {
    final Activation activation;
    final ValueNode node;
    final AbstractInsnNode instruction;
    final Set<Activation> callees = new LinkedHashSet<>();
    final Set<Hazard> hazards = new LinkedHashSet<>();

    /** The static fields whose values it depends on. */
    final Set<Origin.Field> reads = new LinkedHashSet<>();

    /** The static fields that it assigns, or whose objects it changes. */
    final Set<Origin.Field> changes = new LinkedHashSet<>();

    /** What it assigns to a field of an object. */
    FlowValue stored = FlowValue.NONE;

    Step(Activation activation, ValueNode node) {
        this.activation = activation;
        this.node = node;
        instruction = Objects.requireNonNull(node.instruction);
    }

    void report(String advice) {
        hazards.add(new Hazard(advice, FlowValue.NONE));
    }

    void change(FlowValue object) {
        object.all(Origin.Field.class).forEach(changes::add);
    }

    /** Returns the static fields that it changes, or that anything which it calls does. The flow must be solved. */
    Stream<Origin.Field> allChanges() {
        return Stream.concat(changes.stream(), callees.stream().flatMap(callee -> callee.allChanges().stream()));
    }

    @Override
    public String toString() {
        return activation.code.describe(instruction);
    }

    /** A hazard, and the copy that took on a hash order, if that is the hazard. It is harmless if the copy gets sorted. */
    record Hazard(String advice, FlowValue copy) {}
}
