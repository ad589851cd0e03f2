package dev.covey.ecs.internal.command;

/** Lets a load insert values that many entities get, so that each generator among them has a stream of its own. */
public final class Copies {
    private Copies() {}

    public static void insert(Mutator mutator, long entity, Object[] values) {
        mutator.insertCopy(entity, values);
    }
}
