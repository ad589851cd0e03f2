package dev.covey.processor.internal.symbol;

import com.palantir.javapoet.CodeBlock;

/** An enum's constant, or a field that should hold a constant. */
public interface ConstantSymbol extends Symbol {
    /** Returns whether it belongs to its class, and cannot be assigned. */
    boolean isStaticFinal();

    TypeSymbol type();

    /** Returns an expression that reads it. */
    CodeBlock value();
}
