package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.ValueShape.CodedShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a system's parameter is given, or a query's method returns. */
public sealed interface SuppliedValue {
    /** The entity of the current row. */
    record RowEntity() implements SuppliedValue {}

    /**
     * A component, a resource or an input, or a view of one.
     *
     * @param data the record or class that is stored
     * @param declared the type as the game wrote it
     * @param via the way to the entity that has it, or null for the row's own
     */
    record DataAccess(
            GameClass data,
            ClassName declared,
            Form form,
            boolean optional,
            @Nullable Via via) implements SuppliedValue {
        /** Returns the link types whose pairs some terms go through. A valid system or query has at most one. */
        public static List<GameClass> linkTypes(List<DataAccess> terms) {
            return terms.stream()
                    .map(term -> term.via == null ? term.data : term.via.link())
                    .filter(type -> type.is(GameClass.Marker.LINK))
                    .distinct()
                    .toList();
        }

        /** Returns whether, beside these terms, it is outside the row: a target's, an ancestor's, or a pair's source's. */
        public boolean isElsewhere(List<DataAccess> terms) {
            return via != null
                    || (!data.is(GameClass.Marker.LINK) && !linkTypes(terms).isEmpty());
        }

        public boolean isComponent() {
            return data.is(DataRole.COMPONENT);
        }

        /** Returns whether it can write. An object that Covey cannot look into may be altered by whoever holds it. */
        public boolean writes() {
            return form == Form.MUT || form == Form.HANDWRITTEN || (form == Form.OBJECT && isComponent());
        }

        public boolean isView() {
            return form != Form.VALUE && form != Form.OBJECT;
        }

        /** Returns whether its row in its column has to be looked up, as it need not be the entity's row in its table. */
        public boolean needsLookup() {
            return optional || data.isSparse();
        }

        /** What {@code @OfTarget} says, or with {@code nearest} {@code @OfAncestor}. */
        public record Via(GameClass link, boolean nearest) {}

        /** How the data is handed over. */
        public enum Form {
            /** As a record, built from its columns. */
            VALUE,
            REF,
            MUT,
            /** As a class that is its own view. */
            HANDWRITTEN,
            /** As the very object that is stored. */
            OBJECT
        }
    }

    /**
     * One of core's parameter types, such as {@code Res<Score>}.
     *
     * @param subject its type argument, or the type itself if it has none
     * @param shape for a {@code Local}, how its value is stored, unless it cannot be
     * @param hasPlainConstructor whether generated code can make a subject from no arguments
     */
    record ServiceAccess(
            ServiceKind kind,
            TypeName declared,
            GameClass subject,
            @Nullable ValueShape shape,
            boolean hasPlainConstructor)
            implements SuppliedValue {
        /** Returns whether the system owns a value of the subject. */
        public boolean isHolder() {
            return kind == ServiceKind.LOCAL || kind == ServiceKind.SCRATCH;
        }

        /** Returns whether that value starts as a new object, because no description gives an initial value. */
        public boolean needsConstructor() {
            return isHolder() && (shape == null || shape instanceof CodedShape);
        }
    }
}
