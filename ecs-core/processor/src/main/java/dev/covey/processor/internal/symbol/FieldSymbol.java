package dev.covey.processor.internal.symbol;

import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.Property;
import java.util.Optional;

/** A field of a record. */
public interface FieldSymbol extends VariableSymbol {
    /** Returns its type in one use of its record, with that use's type arguments put in. */
    TypeSymbol typeIn(TypeSymbol record);

    /** Returns whether null means an empty {@code Optional}. Its {@link #getter} and its record's constructor then convert. */
    default boolean isOptional() {
        return false;
    }

    /** Returns how its value is read from a value of one use of its record. */
    Expression getter(TypeSymbol record);

    /** Returns the name of its methods in views. */
    default String javaName() {
        return name();
    }

    /** Returns how views also offer it as a property, if the game's language has those. */
    default Optional<Property> property() {
        return Optional.empty();
    }
}
