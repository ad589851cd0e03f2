package dev.covey.ecs.internal.index;

import dev.covey.ecs.Indexed;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One {@link Indexed} field of a component: where its columns are, and what was declared. */
final class IndexedField {
    private static final int MAX_SHOWN_LENGTH = 200;

    private final ComponentInfo component;
    private final String path;
    private final ValueType type;
    private final int firstColumn;
    private final boolean unique;
    private final boolean includesDisabled;

    private IndexedField(
            ComponentInfo component, String path, ValueType type, int firstColumn, AnnotationValues declaration) {
        this.component = component;
        this.path = path;
        this.type = type;
        this.firstColumn = firstColumn;
        unique = Boolean.TRUE.equals(declaration.members().get("unique"));
        includesDisabled = Boolean.TRUE.equals(declaration.members().get("includeDisabled"));
    }

    /** Finds a field by its path, which for the whole value is empty. */
    static IndexedField of(ComponentInfo component, String path) {
        if (component.isLink()) {
            throw component.usedAsComponent();
        }
        List<IndexedField> declared = new ArrayList<>();
        collect(component, "", component.type().valueType(), component.type().annotation(Indexed.class), 0, declared);
        for (IndexedField field : declared) {
            if (field.path.equals(path)) {
                return field;
            }
        }
        throw new ConfigurationException(labelOf(component, path) + " is not indexed. Add @Indexed to it"
                + (declared.isEmpty() ? "." : ", or use one of " + declared + "."));
    }

    ComponentInfo component() {
        return component;
    }

    ValueType type() {
        return type;
    }

    int firstColumn() {
        return firstColumn;
    }

    boolean isUnique() {
        return unique;
    }

    boolean includesDisabled() {
        return includesDisabled;
    }

    /** Returns the field's value in a row of the component's arrays. */
    Object read(Object[] arrays, int row) {
        return type instanceof RecordType
                ? assemble(type, arrays, row, new int[] {firstColumn})
                : ColumnArrays.get(type, arrays[firstColumn], row);
    }

    /** Renders a value of the field for an error. */
    String describe(Object value) {
        return component.type().is(Trait.SECRET) ? "(secret)" : ValueText.brief(type, value, MAX_SHOWN_LENGTH);
    }

    InvalidDataException wrongKey(String given) {
        return new InvalidDataException(
                "Cannot look up a " + given + " in " + this + ", which holds " + type + ". Pass a value of that type.");
    }

    @Override
    public String toString() {
        return labelOf(component, path);
    }

    private static String labelOf(ComponentInfo component, String path) {
        return Text.printable(path.isEmpty() ? component.simpleName() : component.simpleName() + "." + path);
    }

    /** Lists the indexed fields at and below a path, and returns the column after the last of theirs. */
    private static int collect(
            ComponentInfo component,
            String path,
            ValueType type,
            Optional<AnnotationValues> declaration,
            int column,
            List<IndexedField> found) {
        declaration.ifPresent(values -> found.add(new IndexedField(component, path, type, column, values)));
        if (!(type instanceof RecordType record)) {
            return column + 1;
        }
        int next = column;
        for (Field part : record.fields()) {
            String inner = path.isEmpty() ? part.name() : path + "." + part.name();
            next = collect(component, inner, part.type(), part.annotation(Indexed.class), next, found);
        }
        return next;
    }

    private static Object assemble(ValueType part, Object[] arrays, int row, int[] nextColumn) {
        if (part instanceof RecordType record) {
            Object[] values = new Object[record.fields().size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = assemble(record.fields().get(i).type(), arrays, row, nextColumn);
            }
            return record.construct(values);
        }
        return ColumnArrays.get(part, arrays[nextColumn[0]++], row);
    }
}
