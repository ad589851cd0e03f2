package dev.covey.ecs.spi;

import dev.covey.ecs.reflect.ValueType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a system, other than a component or the entity.
 *
 * @param role what it gives the system
 * @param name its stable name
 * @param type the resource, message, query data or other class that it is about
 * @param filters a query's extra filters; all that a built query asks; or as its one term, the component of {@link #removals} or {@link #index}
 * @param valueType the description of a local's value, or null if Covey cannot store it
 * @param initial makes the first value of a scratch or of a local that is a plain object
 */
public record Parameter(
        Role role,
        String name,
        Class<?> type,
        QuerySpec filters,
        @Nullable ValueType valueType,
        @Nullable Supplier<?> initial) {
    /** Describes a parameter that needs no more than its class. */
    public static Parameter of(Role role, String name, Class<?> type) {
        return new Parameter(role, name, type, QuerySpec.ANY, null, null);
    }

    /** Describes a query. */
    public static Parameter query(String name, Class<?> data, QuerySpec filters) {
        return new Parameter(Role.QUERY, name, data, filters, null, null);
    }

    /** Describes a reader of the removals of a component that may have no class. */
    public static Parameter removals(String name, TypeHandle<?> component) {
        QuerySpec subject = QuerySpec.ANY.term(component, false, false);
        return new Parameter(Role.REMOVED_COMPONENTS, name, component.type().javaClass(), subject, null, null);
    }

    /** Describes an index on a field of a component that may have no class. */
    public static Parameter index(String field, TypeHandle<?> component) {
        QuerySpec subject = QuerySpec.ANY.term(component, false, false);
        return new Parameter(Role.INDEX, field, component.type().javaClass(), subject, null, null);
    }

    /** Describes a local or a scratch. */
    public static Parameter holder(
            Role role, String name, Class<?> type, @Nullable ValueType valueType, @Nullable Supplier<?> initial) {
        return new Parameter(role, name, type, QuerySpec.ANY, valueType, initial);
    }

    /** What a parameter gives a system. The argument is of the class with the like name, except where stated. */
    public enum Role {
        /** The whole world. */
        WORLD,
        /** Deferred changes. */
        COMMANDS,
        /** Other entities. */
        QUERY,
        /** Other entities, as a {@code RuntimeQuery}. */
        BUILT_QUERY,
        /** A resource to read. The argument is its {@link Column}, and the value is in row 0. */
        READ_COLUMN,
        /** As {@link #READ_COLUMN}, for a system that takes the value once for many rows. */
        READ_VALUE,
        /** A resource to write. The argument is its {@link Column}, and the value is in row 0. */
        WRITE_COLUMN,
        /** A resource to read, as an object. */
        RES,
        /** A resource to write, as an object. */
        RES_MUT,
        /** The system's own state. */
        LOCAL,
        /** A thread's own working memory. */
        SCRATCH,
        /** Messages to read. */
        MESSAGE_READER,
        /** Messages to send. */
        MESSAGE_WRITER,
        /** The entities that lost a component. */
        REMOVED_COMPONENTS,
        /** A relationship, from both ends. */
        RELATIONS,
        /** A link type's pairs, from both ends. */
        LINKS,
        /** Entities by the value of a field. The parameter's name is the path of that field. */
        INDEX,
        /** The players' inputs. */
        INPUTS,
        /** As {@link #INPUTS}, for a system that takes the first player's input once for many rows. */
        INPUT_VALUE,
        /** A state machine's present state. */
        STATE,
        /** A state machine's next state. */
        NEXT_STATE
    }
}
