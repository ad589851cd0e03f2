package dev.covey.ksp.internal.symbol;

import dev.covey.processor.internal.symbol.FieldSymbol;
import java.util.Optional;

/** Says how Kotlin should see a stored list, set or map, which refuses every change. */
public final class ReadOnlyTypes {
    private ReadOnlyTypes() {}

    /** Returns the type in Kotlin source of a field that is one. A codec may give a mutable collection. */
    public static Optional<String> of(FieldSymbol field) {
        return Optional.of(((KspField) field).type())
                .filter(type -> type.isCollection() && !field.has("UseCodec"))
                .map(KspType::readOnlyKotlin);
    }
}
