package dev.covey.processor.internal.symbol;

/** A parameter, a record's field or a method: something that has or gives a value. */
public interface VariableSymbol extends Symbol {
    /** Returns the type of that value. */
    TypeSymbol type();

    /** Returns whether the value is declared as possibly null. */
    boolean isNullable();
}
