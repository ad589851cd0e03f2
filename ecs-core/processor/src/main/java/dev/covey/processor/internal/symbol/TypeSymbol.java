package dev.covey.processor.internal.symbol;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/** One use of a type. Its {@code toString} is what errors call it. */
public interface TypeSymbol {
    /** Returns the type as Java writes it, with no annotations. */
    TypeName name();

    /** Returns false for a name that the compiler cannot find, at least in this round. */
    boolean isResolved();

    /** Returns its class, unless it is a primitive, an array, a variable or a wildcard, or is not resolved. */
    Optional<ClassSymbol> declaration();

    List<TypeSymbol> arguments();

    boolean isSubtypeOf(TypeSymbol other);

    /** Returns whether it extends a generic type, with any arguments. */
    boolean isSubtypeOf(ClassName generic);

    /** Returns whether it extends a generic type with exactly this argument. */
    boolean isSubtypeOf(ClassName generic, TypeSymbol argument);

    /** Returns the fix if its own language lets it do what a stored value cannot, although its Java name does not show that. */
    default Optional<String> whyNotStorable() {
        return Optional.empty();
    }

    default boolean is(ClassName type) {
        return declaration()
                .filter(declared -> declared.className().equals(type))
                .isPresent();
    }

    default void requireResolved(Symbol user) {
        if (!isResolved()) {
            throw user.unresolved("The type " + this + " cannot be found.");
        }
    }

    default ClassSymbol requireClass(Symbol user) {
        requireResolved(user);
        return declaration()
                .orElseThrow(() -> user.error("Expected a class here, but found " + this
                        + ". Name one, and wrap an array in a class of your own."));
    }
}
