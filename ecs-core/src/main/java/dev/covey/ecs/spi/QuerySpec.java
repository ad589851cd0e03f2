package dev.covey.ecs.spi;

import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a query or a per-entity system asks of an entity.
 *
 * @param terms the components that it reads or writes
 * @param filters clauses that must all hold; a clause holds when any of its tests does
 */
public record QuerySpec(List<Term> terms, List<List<Test>> filters) {
    /** Asks for nothing, so it matches every entity. */
    public static final QuerySpec ANY = new QuerySpec(List.of(), List.of());

    /** Adds a component that the entity must have, unless it is optional. */
    public QuerySpec term(Class<?> component, boolean writes, boolean optional) {
        return term(World.handleOf(component), writes, optional);
    }

    /** Does the same for a type that may have no class. */
    public QuerySpec term(TypeHandle<?> component, boolean writes, boolean optional) {
        return new QuerySpec(plus(terms, new Term(component, writes, optional, null)), filters);
    }

    /** Takes the last term from a link's target, or with {@code nearest} from the nearest ancestor that has it. */
    public QuerySpec via(Class<?> link, boolean nearest) {
        Term last = terms.get(terms.size() - 1);
        Term moved = new Term(last.component(), last.writes(), last.optional(), new Via(link, nearest));
        return new QuerySpec(plus(terms.subList(0, terms.size() - 1), moved), filters);
    }

    /** Adds a clause that holds when any of the tests does. */
    public QuerySpec filter(Test... anyOf) {
        return new QuerySpec(terms, plus(filters, List.of(anyOf)));
    }

    /** Adds the filters of another spec. */
    public QuerySpec filteredBy(QuerySpec other) {
        return new QuerySpec(
                terms, Stream.concat(filters.stream(), other.filters.stream()).toList());
    }

    /** Returns whether it has a filter on additions or changes. */
    public boolean watchesChanges() {
        return filters.stream()
                .flatMap(List::stream)
                .anyMatch(test -> test.check() == Check.ADDED || test.check() == Check.CHANGED);
    }

    private static <E> List<E> plus(List<E> list, E element) {
        List<E> longer = new ArrayList<>(list);
        longer.add(element);
        return List.copyOf(longer);
    }

    /** A component that is read or written. */
    public record Term(
            TypeHandle<?> component,
            boolean writes,
            boolean optional,
            @Nullable Via via) {}

    /** The way to the entity that has a term's component. */
    public record Via(Class<?> link, boolean nearest) {}

    /** One question about one component. */
    public record Test(Check check, TypeHandle<?> component) {}

    /** The questions that a filter can ask. */
    public enum Check {
        /** The entity has the component. */
        WITH,
        /** The entity lacks the component. */
        WITHOUT,
        /** The component was added since the system last ran. */
        ADDED,
        /** The component was added or written since the system last ran. */
        CHANGED;

        /** Asks this of a component. */
        public Test of(Class<?> component) {
            return of(World.handleOf(component));
        }

        /** Does the same for a type that may have no class. */
        public Test of(TypeHandle<?> component) {
            return new Test(this, component);
        }
    }
}
