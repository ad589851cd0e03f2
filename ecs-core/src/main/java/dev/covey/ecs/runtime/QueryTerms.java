package dev.covey.ecs.runtime;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.TypeHandle;

/** The components that a built query reads and writes. The scheduler knows of no others, so a row hands out only these. */
final class QueryTerms {
    private final TypeHandle<?>[] components;
    private final boolean[] writes;

    QueryTerms(QuerySpec spec) {
        components = new TypeHandle<?>[spec.terms().size()];
        writes = new boolean[components.length];
        for (int term = 0; term < components.length; term++) {
            components[term] = spec.terms().get(term).component();
            writes[term] = spec.terms().get(term).writes();
        }
    }

    TypeHandle<?> component(int term) {
        return components[term];
    }

    boolean writes(int term) {
        return writes[term];
    }

    int toRead(TypeHandle<?> component) {
        for (int term = 0; term < components.length; term++) {
            if (components[term] == component) {
                return term;
            }
        }
        throw undeclared("ask for", component, "Add read, write or optional for it to the query.");
    }

    int toWrite(TypeHandle<?> component) {
        int term = toRead(component);
        if (!writes[term]) {
            throw undeclared("write", component, "Ask for it with write or optionalWrite.");
        }
        return term;
    }

    private static WorldAccessException undeclared(String verb, TypeHandle<?> component, String fix) {
        return new WorldAccessException("This query does not " + verb + " " + component + ". " + fix);
    }
}
