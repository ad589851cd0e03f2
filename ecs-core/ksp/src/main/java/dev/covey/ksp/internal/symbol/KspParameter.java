package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.List;
import java.util.Objects;

/** A function's parameter. */
final class KspParameter extends KspSymbol implements VariableSymbol {
    private final KSValueParameter parameter;
    private final KSFunctionDeclaration function;

    KspParameter(KSValueParameter parameter, KSFunctionDeclaration function, Scope scope) {
        super(function, List.of(parameter), scope);
        this.parameter = parameter;
        this.function = function;
    }

    static String nameOf(KSValueParameter parameter) {
        return Objects.requireNonNull(parameter.getName()).asString();
    }

    @Override
    public String name() {
        return nameOf(parameter);
    }

    @Override
    public String label() {
        return function.getSimpleName().asString() + "." + name();
    }

    @Override
    public KspType type() {
        return scope.typeOf(parameter.getType());
    }

    @Override
    public boolean isNullable() {
        return type().isNullable() || hasNullable();
    }
}
