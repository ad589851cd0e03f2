package dev.covey.processor.internal.symbol;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.Expression;
import java.util.List;

/** A system, or a method of query data. Its type is that of its result. */
public interface MethodSymbol extends VariableSymbol {
    List<VariableSymbol> parameters();

    /** Returns whether it or its class has type parameters. */
    boolean isGeneric();

    /** Returns whether a call needs no object from the game. */
    boolean isStatic();

    /** Returns the class in whose class file it is. */
    ClassName owner();

    /** Returns a call. Its operands are the arguments, after the object unless it is static. */
    Expression invocation();
}
