package dev.covey.ecs;

import dev.covey.ecs.internal.system.SystemTree;
import dev.covey.ecs.spi.SystemSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes groups, sets and systems that are not generated. */
public final class Systems {
    private Systems() {}

    /** Wraps a generated system. Games call the generated {@code XSystems} classes instead. */
    public static SystemConfig of(SystemSpec spec) {
        return SystemTree.ofSystem(spec);
    }

    /** Returns a group, which can be ordered and given conditions as a whole. */
    public static SystemConfig group(SystemConfig... members) {
        return SystemTree.ofGroup(List.of(members));
    }

    /** Returns a group in which each member runs after the one before, and sees its commands applied. */
    public static SystemConfig chain(SystemConfig... members) {
        return group(members).chain();
    }

    /** Returns a group of sets in which each runs after the one before. */
    public static SystemConfig chain(SystemSet... sets) {
        return chain(Stream.of(sets).map(Systems::set).toArray(SystemConfig[]::new));
    }

    /** Returns a set, to be given an order and conditions and passed to {@link App#configureSets}. */
    public static SystemConfig set(SystemSet set) {
        return SystemTree.ofSet(set);
    }

    /** Returns an exclusive system made from a lambda. What the lambda captures is not saved. */
    public static SystemConfig exclusive(String name, Consumer<World> system) {
        return SystemTree.ofLambda(name, Objects.requireNonNull(system, "system"));
    }
}
