package dev.covey.processor.internal.statics;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one method does to static fields and to its arguments. What its callees do to statics is in their own effects. */
final class MethodEffects {
    final Set<StaticField> touches = new LinkedHashSet<>();

    /** The roots whose objects it changes, itself or by passing them on. */
    final Set<Root> changes = new LinkedHashSet<>();

    /** The roots through which its result is reached. */
    final Set<Root> returns = new LinkedHashSet<>();

    final Set<MethodEffects> callees = new LinkedHashSet<>();

    /** Returns these effects and those of all that the method calls. */
    Set<MethodEffects> withCallees() {
        Set<MethodEffects> all = new LinkedHashSet<>(List.of(this));
        Queue<MethodEffects> waiting = new ArrayDeque<>(all);
        while (!waiting.isEmpty()) {
            waiting.remove().callees.stream().filter(all::add).forEach(waiting::add);
        }
        return all;
    }

    /** Returns the roots that any of some methods changes. */
    static Set<Root> changesOf(Stream<MethodEffects> methods) {
        return methods.flatMap(effects -> effects.changes.stream()).collect(Collectors.toSet());
    }

    /** Where a method got hold of an object, or of one that is reached through it. */
    sealed interface Root {
        static Set<Root> union(Set<Root> one, Set<Root> other) {
            Set<Root> both = new LinkedHashSet<>(one);
            both.addAll(other);
            return both;
        }
    }

    /** The receiver, whose index is 0, or a parameter. */
    record Argument(int index) implements Root {}

    /**
     * A static field.
     *
     * @param owner a binary name
     * @param type the binary name of its class, or an empty string for an array or a primitive
     */
    record StaticField(String owner, String name, String type, boolean isFinal, boolean isPrivate) implements Root {}
}
