package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.ValueType;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a version of a game changed, as a method of {@code MigrationStep} declared it. It is told in names and
 * foreign values, never in the game's classes, so it stays true however those change later.
 *
 * <p>Each method answers for one kind of name, and by default leaves it as it is. The names of systems and of states'
 * schedules contain the names of types and constants, so they follow a renaming of those. Changes to a record's fields
 * are in {@link FieldChange}.
 */
public interface Change {
    /** Returns the call that declared it, for messages. */
    String call();

    /** Returns whether it is about this record, enum, sealed interface or class with a codec. */
    default boolean concerns(ValueType declared) {
        return false;
    }

    default String typeName(String name) {
        return name;
    }

    default boolean dropsType(String name) {
        return false;
    }

    /** Returns the new name of an enum's constant, or null if that is dropped. */
    default @Nullable String constant(String enumName, String constant) {
        return constant;
    }

    /** Returns the new name of a {@linkplain SystemState system's state}, or null if that is dropped. */
    default @Nullable String systemState(String name) {
        return name;
    }

    /** Returns the call of a method of {@code MigrationStep} with these arguments. */
    static String call(String method, String... names) {
        return Stream.of(names).map(Text::quote).collect(Collectors.joining(", ", method + "(", ")"));
    }

    /** Renames all that is in a package and in those below it. */
    record RenamePackage(String from, String to) implements Change {
        @Override
        public String call() {
            return Change.call("renamePackage", from, to);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return declared.name().startsWith(from + ".");
        }

        @Override
        public String typeName(String name) {
            return name.startsWith(from + ".") ? to + name.substring(from.length()) : name;
        }

        @Override
        public String systemState(String name) {
            return SystemState.replace(name, from, "\\.", to);
        }
    }

    /** Renames a class, with the types and systems inside it. */
    record RenameType(String from, String to) implements Change {
        @Override
        public String call() {
            return Change.call("renameType", from, to);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return covers(declared.name());
        }

        @Override
        public String typeName(String name) {
            return covers(name) ? to + name.substring(from.length()) : name;
        }

        @Override
        public String systemState(String name) {
            return SystemState.replace(name, from, "[.?]", to);
        }

        private boolean covers(String name) {
            return name.equals(from) || name.startsWith(from + ".");
        }
    }

    /** Drops a component, resource, message, state machine or variant. */
    record DropType(String type) implements Change {
        @Override
        public String call() {
            return Change.call("dropType", type);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return dropsType(declared.name());
        }

        @Override
        public boolean dropsType(String name) {
            return name.equals(type);
        }

        @Override
        public @Nullable String systemState(String name) {
            return SystemState.replaceConstants(name, type, constant -> null);
        }
    }

    /** Replaces an enum's constant by another, or drops it if {@code to} is null. */
    record MapConstant(String type, String from, @Nullable String to) implements Change {
        @Override
        public String call() {
            return to == null ? Change.call("dropConstant", type, from) : Change.call("mapConstant", type, from, to);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return declared instanceof EnumType constants
                    && declared.name().equals(type)
                    && constants.constantNames().contains(from);
        }

        @Override
        public @Nullable String constant(String enumName, String constant) {
            return enumName.equals(type) && constant.equals(from) ? to : constant;
        }

        @Override
        public @Nullable String systemState(String name) {
            return SystemState.replaceConstants(name, type, constant -> constant(type, constant));
        }
    }

    /** Renames a system or a condition, or drops its own state if {@code to} is null. */
    record MapSystem(String from, @Nullable String to) implements Change {
        @Override
        public String call() {
            return to == null ? Change.call("dropSystem", from) : Change.call("renameSystem", from, to);
        }

        @Override
        public @Nullable String systemState(String name) {
            if (to != null) {
                return SystemState.replace(name, from, "[#?)]", to);
            }
            // A condition that is named after it may govern others too, and must not start again for them.
            return SystemState.replace(name, from, "[#)]", "").equals(name) ? name : null;
        }
    }

    /** Renames one local or place, or drops it if {@code to} is null. */
    record MapState(String from, @Nullable String to) implements Change {
        @Override
        public String call() {
            return to == null ? Change.call("dropSystemState", from) : Change.call("renameSystemState", from, to);
        }

        @Override
        public @Nullable String systemState(String name) {
            if (!name.equals(EntryNames.subject(from))) {
                return name;
            }
            return to == null ? null : EntryNames.subject(to);
        }
    }

    /** Replaces the bytes that a class's codec wrote, wherever they are. */
    record ConvertBytes(String type, UnaryOperator<byte[]> convert) implements Change {
        @Override
        public String call() {
            return Change.call("convertBytes", type);
        }

        @Override
        public boolean concerns(ValueType declared) {
            return declared instanceof CodedType && declared.name().equals(type);
        }
    }
}
