package dev.covey.processor.internal.symbol;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.SourceLocation;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Something that a game or a library declares, and that can have annotations. */
public interface Symbol {
    /** Returns its simple name. */
    String name();

    /** Returns what errors call it, such as {@code Combat.move}. */
    String label();

    SourceLocation location();

    /** Returns its own annotations of one type, in the order of the source. */
    List<AnnotationSymbol> annotations(ClassName type);

    /** Returns the annotations that reflection would show, whichever library they are from. */
    List<AnnotationUse> keptAnnotations();

    /** Returns why code that is generated into a package cannot name it, as the fix, or nothing if it can. */
    Optional<String> hiddenFrom(String packageName);

    /** Returns one of the annotations in Covey's root package. */
    default Optional<AnnotationSymbol> annotation(String simpleName) {
        return annotations(CoreNames.root(simpleName)).stream().findFirst();
    }

    default boolean has(String annotation) {
        return annotation(annotation).isPresent();
    }

    /** Returns the name under which files know it, unless it has a {@code @StableName}. */
    default String naturalName() {
        return name();
    }

    /** Returns the name under which files know it. */
    default String stableName() {
        Optional<String> pinned = annotation("StableName").flatMap(AnnotationSymbol::text);
        location()
                .require(
                        pinned.filter(name -> name.isBlank() || name.length() > 200)
                                .isEmpty(),
                        "A stable name has from 1 to 200 characters.");
        return pinned.orElseGet(this::naturalName);
    }

    /** Throws an error at another symbol, which uses this one, unless generated code in a package can name this. */
    default void requireVisible(String fromPackage, Symbol user) {
        Optional<String> fix = hiddenFrom(fromPackage);
        if (fix.isPresent()) {
            throw user.error(name() + " is hidden from the generated code. " + fix.get());
        }
    }

    /** Returns an error at this symbol, to be thrown. */
    default DeclarationException error(String message) {
        return location().error(message);
    }

    /** Returns an error that a type which is generated in a later round may still cure. */
    default DeclarationException unresolved(String message) {
        return new DeclarationException(location(), message, true);
    }

    static void requireDistinctNames(List<? extends Symbol> symbols) {
        Set<String> names = new HashSet<>();
        for (Symbol symbol : symbols) {
            if (!names.add(symbol.stableName())) {
                throw symbol.error("The stable name " + symbol.stableName() + " is used twice. Change a @StableName.");
            }
        }
    }
}
