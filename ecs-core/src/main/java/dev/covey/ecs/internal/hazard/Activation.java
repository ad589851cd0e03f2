package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.internal.hazard.Flow.Slot;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A method as it runs with certain arguments. Its steps are those of its latest interpretation. */
final class Activation {
    /** The depth of code that the simulation runs, whose calls are followed to the end. */
    static final int UNLIMITED = Integer.MAX_VALUE;

    final MethodCode code;

    /** How many more calls deep it is followed. Code that is read only to learn what a field holds has a limit. */
    final int depth;

    final List<Slot> arguments;
    final Slot result;
    final Map<AbstractInsnNode, Step> steps = new LinkedHashMap<>();

    Activation(MethodCode code, int depth, List<Slot> arguments, Slot result) {
        this.code = code;
        this.depth = depth;
        this.arguments = arguments;
        this.result = result;
    }

    int calleeDepth() {
        return depth == UNLIMITED ? UNLIMITED : depth - 1;
    }

    /** Returns this and all that it calls. */
    Set<Activation> withCallees() {
        Set<Activation> all = new LinkedHashSet<>(List.of(this));
        Queue<Activation> waiting = new ArrayDeque<>(all);
        while (!waiting.isEmpty()) {
            for (Step step : waiting.remove().steps.values()) {
                step.callees.stream().filter(all::add).forEach(waiting::add);
            }
        }
        return all;
    }
}
