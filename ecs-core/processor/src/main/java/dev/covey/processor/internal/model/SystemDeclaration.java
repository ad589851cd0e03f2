package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.RowEntity;
import java.util.List;

/**
 * A {@code @GameSystem} method.
 *
 * @param owner the class in whose class file it is
 * @param label what errors call it, such as {@code Combat.move}
 * @param isCondition whether it returns a boolean, and so is a run condition
 * @param invocation takes the arguments, after the object unless it is static
 */
public record SystemDeclaration(
        ClassName owner,
        String name,
        String label,
        String stableName,
        boolean isStatic,
        boolean isCondition,
        Expression invocation,
        List<SystemParameter> parameters,
        List<FilterClause> filters,
        SourceLocation location) {
    /** Returns the components that it takes. A term's place here is its column's number in the generated code. */
    public List<DataAccess> terms() {
        return parameters.stream()
                .map(SystemParameter::argument)
                .filter(DataAccess.class::isInstance)
                .map(DataAccess.class::cast)
                .filter(DataAccess::isComponent)
                .toList();
    }

    public boolean takesEntity() {
        return parameters.stream().anyMatch(parameter -> parameter.argument() instanceof RowEntity);
    }

    /** Returns whether it is called for each matching entity, and not once. */
    public boolean isPerEntity() {
        return takesEntity() || !terms().isEmpty();
    }

    /** A parameter. Its stable name keys what a save holds for it, such as a local or a cursor. */
    public record SystemParameter(
            String name,
            String stableName,
            SuppliedValue argument,
            List<FilterClause> filters,
            SourceLocation location) {}
}
