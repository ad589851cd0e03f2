package dev.covey.ecs.runtime;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.QuerySpec.Check;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says which entities a query matches and what it may do with them, in compiled and run-time types alike. It is a value: each
 * method returns a new one. Give it to {@link World#query(QueryBuilder)} or to a {@link RuntimeSystem}.
 *
 * <pre>{@code
 * FieldHandle damage = poison.field("damage");
 * FieldHandle points = FieldHandle.of(Health.class, "points");
 * QueryBuilder poisoned =
 *         QueryBuilder.all().read(poison).write(Health.class).without(Name.class);
 *
 * app.world().query(poisoned).forEach(row -> row.setInt(points, row.getInt(points) - row.getInt(damage)));
 * }</pre>
 */
public final class QueryBuilder {
    private final QuerySpec spec;

    private QueryBuilder(QuerySpec spec) {
        this.spec = spec;
    }

    /** Starts with all entities. As in any query, disabled ones are left out unless it mentions {@code Disabled}. */
    public static QueryBuilder all() {
        return new QueryBuilder(QuerySpec.ANY);
    }

    /** Asks for a component, to read it. */
    public QueryBuilder read(TypeHandle<?> component) {
        return term(component, false, false);
    }

    /** Does what {@link #read(TypeHandle)} does. */
    public QueryBuilder read(Class<?> component) {
        return read(World.handleOf(component));
    }

    /** Asks for a component, to read and write it. */
    public QueryBuilder write(TypeHandle<?> component) {
        return term(component, true, false);
    }

    /** Does what {@link #write(TypeHandle)} does. */
    public QueryBuilder write(Class<?> component) {
        return write(World.handleOf(component));
    }

    /** Reads a component of the entities that have it, and leaves out none. */
    public QueryBuilder optional(TypeHandle<?> component) {
        return term(component, false, true);
    }

    /** Does what {@link #optional(TypeHandle)} does. */
    public QueryBuilder optional(Class<?> component) {
        return optional(World.handleOf(component));
    }

    /** Reads and writes a component of the entities that have it, and leaves out none. */
    public QueryBuilder optionalWrite(TypeHandle<?> component) {
        return term(component, true, true);
    }

    /** Does what {@link #optionalWrite(TypeHandle)} does. */
    public QueryBuilder optionalWrite(Class<?> component) {
        return optionalWrite(World.handleOf(component));
    }

    /** Keeps only the entities that have a component. */
    public QueryBuilder with(TypeHandle<?> component) {
        return anyOf(Check.WITH.of(component));
    }

    /** Does what {@link #with(TypeHandle)} does. */
    public QueryBuilder with(Class<?> component) {
        return with(World.handleOf(component));
    }

    /** Keeps only the entities that lack a component. */
    public QueryBuilder without(TypeHandle<?> component) {
        return anyOf(Check.WITHOUT.of(component));
    }

    /** Does what {@link #without(TypeHandle)} does. */
    public QueryBuilder without(Class<?> component) {
        return without(World.handleOf(component));
    }

    /** Keeps only the entities that have gained a component since the system last ran. */
    public QueryBuilder added(TypeHandle<?> component) {
        return anyOf(Check.ADDED.of(component));
    }

    /** Does what {@link #added(TypeHandle)} does. */
    public QueryBuilder added(Class<?> component) {
        return added(World.handleOf(component));
    }

    /** Keeps only the entities whose component was added or written since the system last ran. */
    public QueryBuilder changed(TypeHandle<?> component) {
        return anyOf(Check.CHANGED.of(component));
    }

    /** Does what {@link #changed(TypeHandle)} does. */
    public QueryBuilder changed(Class<?> component) {
        return changed(World.handleOf(component));
    }

    /** Keeps only the entities that pass at least one test, such as {@code Check.CHANGED.of(poison)}. */
    public QueryBuilder anyOf(QuerySpec.Test... tests) {
        if (tests.length == 0) {
            throw new ConfigurationException("A query has an empty anyOf, so it matches nothing. Give some tests.");
        }
        Stream.of(tests).forEach(test -> requireComponent(test.component()));
        return satisfiable(spec.filter(tests));
    }

    /** Returns what has been asked for, as the library reads it. */
    public QuerySpec spec() {
        return spec;
    }

    static TypeHandle<?> requireComponent(TypeHandle<?> type) {
        if (!type.type().is(Trait.COMPONENT)) {
            throw new InvalidDataException(type + " is not a component, so no entity has it.");
        } else if (type.type().is(Trait.LINK)) {
            throw new InvalidDataException(type + " is a link type, whose values belong to pairs. Use world.links.");
        }
        return type;
    }

    private QueryBuilder term(TypeHandle<?> component, boolean writes, boolean optional) {
        requireComponent(component);
        if (writes && component.type().is(Trait.IMMUTABLE)) {
            throw new ConfigurationException(
                    "A query writes " + component + ", which is immutable. Read it, and insert a new value.");
        }
        if (spec.terms().stream().anyMatch(term -> term.component() == component)) {
            throw new ConfigurationException(
                    "A query asks for " + component + " twice. Keep one: what it writes it can read too.");
        }
        return satisfiable(spec.term(component, writes, optional));
    }

    private static QueryBuilder satisfiable(QuerySpec spec) {
        List<QuerySpec.Test> certain = Stream.concat(
                        spec.terms().stream()
                                .filter(term -> !term.optional())
                                .map(term -> Check.WITH.of(term.component())),
                        spec.filters().stream()
                                .filter(clause -> clause.size() == 1)
                                .map(clause -> clause.get(0)))
                .toList();
        for (QuerySpec.Test test : certain) {
            if (test.check() != Check.WITHOUT && certain.contains(Check.WITHOUT.of(test.component()))) {
                throw new ConfigurationException(
                        "A query both needs and excludes " + test.component() + ", so it matches nothing. Remove one.");
            }
        }
        return new QueryBuilder(spec);
    }
}
