package dev.covey.processor.internal.model;

import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import java.util.List;

/** A {@code @QueryData} interface, with the methods and filters that it inherits. */
public record QueryDeclaration(SourceClass source, List<Accessor> accessors, List<FilterClause> filters) {
    /** Returns what its methods return besides the entity. A term's place here is its column's number in the generated code. */
    public List<DataAccess> terms() {
        return accessors.stream()
                .map(Accessor::result)
                .filter(DataAccess.class::isInstance)
                .map(DataAccess.class::cast)
                .toList();
    }

    /**
     * An abstract method.
     *
     * @param label what errors call it, such as {@code Mover.position}
     */
    public record Accessor(String name, String label, SuppliedValue result, SourceLocation location) {}
}
