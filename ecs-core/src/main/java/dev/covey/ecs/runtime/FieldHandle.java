package dev.covey.ecs.runtime;

import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;

/** One field of a compiled or run-time component, looked up once so that a loop does not search for its name. */
public final class FieldHandle {
    final TypeHandle<?> owner;
    final int column;
    final int hash;
    final Kind kind;
    final boolean isPrimitive;

    /** Whether writing it is no more than storing a primitive in its array. */
    final boolean isPlain;

    private FieldHandle(TypeHandle<?> owner, int column) {
        this.owner = owner;
        this.column = column;
        hash = QueryTerms.hash(owner, column);
        kind = description().type().kind();
        isPrimitive = description().type() instanceof ScalarType && kind != Kind.STRING;
        isPlain = isPrimitive && !owner.type().is(Trait.VALIDATED);
    }

    /** Returns a field of a compiled component. One of a nested record goes by its path, such as {@code bounds.min.x}. */
    public static FieldHandle of(Class<?> component, String field) {
        return of(World.handleOf(component), field);
    }

    /**
     * Returns a field of any component.
     *
     * @throws InvalidDataException if there is no such field
     */
    public static FieldHandle of(TypeHandle<?> component, String field) {
        DataType<?> type = QueryBuilder.requireComponent(component).type();
        if (type.valueType().kind() != Kind.RECORD || View.class.isAssignableFrom(type.javaClass())) {
            throw new InvalidDataException(type + " has no fields that a query can use. Get the whole value.");
        }
        int column = type.columns().stream().map(Field::name).toList().indexOf(field);
        if (column < 0) {
            throw noSuchField(type, field);
        }
        return new FieldHandle(component, column);
    }

    /** Returns the component that has the field. */
    public TypeHandle<?> owner() {
        return owner;
    }

    /** Returns the field's name, type and annotations. */
    public Field description() {
        return owner.type().columns().get(column);
    }

    @Override
    public String toString() {
        return owner + "." + description().name();
    }

    static InvalidDataException noSuchField(DataType<?> type, String field) {
        return new InvalidDataException(type + " has no field " + Text.printable(field, RuntimeType.MAX_NAME_LENGTH)
                + ". Its fields are " + type.columns().stream().map(Field::name).toList() + ".");
    }

    InvalidDataException isNot(String wanted) {
        return new InvalidDataException(this + " is of type " + description().type() + ", not " + wanted
                + ". Use the method for its type, or the one for any object.");
    }
}
