package dev.covey.ecs.runtime;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.TypeHandle;
import java.util.BitSet;
import org.agrona.collections.Hashing;

/** The components that a built query reads and writes. The scheduler knows of no others, so a row hands out only these. */
final class QueryTerms {
    private static final int MAX_SLOTS = 1024;

    private final TypeHandle<?>[] components;
    private final boolean[] writes;
    private final int slots;

    QueryTerms(QuerySpec spec) {
        components = new TypeHandle<?>[spec.terms().size()];
        writes = new boolean[components.length];
        for (int term = 0; term < components.length; term++) {
            components[term] = spec.terms().get(term).component();
            writes[term] = spec.terms().get(term).writes();
        }
        int size = 1;
        while (size < MAX_SLOTS && !separatesFields(size)) {
            size *= 2;
        }
        slots = size;
    }

    /** Returns a number whose low bits are a field's slot. */
    static int hash(TypeHandle<?> component, int column) {
        return Hashing.hash(component.type().name().hashCode()) + column;
    }

    int count() {
        return components.length;
    }

    /** Returns the number of slots, a power of two. Fields share one only at the limit, and all but one then go without. */
    int slots() {
        return slots;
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

    private boolean separatesFields(int size) {
        BitSet taken = new BitSet(size);
        for (TypeHandle<?> component : components) {
            for (int column = 0; column < component.type().columns().size(); column++) {
                int slot = hash(component, column) & (size - 1);
                if (taken.get(slot)) {
                    return false;
                }
                taken.set(slot);
            }
        }
        return true;
    }

    private static WorldAccessException undeclared(String verb, TypeHandle<?> component, String fix) {
        return new WorldAccessException("This query does not " + verb + " " + component + ". " + fix);
    }
}
