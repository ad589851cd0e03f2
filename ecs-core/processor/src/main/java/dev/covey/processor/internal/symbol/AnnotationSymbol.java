package dev.covey.processor.internal.symbol;

import java.util.List;
import java.util.Optional;

/** One use of an annotation. Its {@code toString} is what errors call it. */
public interface AnnotationSymbol {
    /** Returns a member's value, or the elements of an array. A class is a {@link TypeSymbol}. A default may be left out. */
    List<Object> values(String member);

    /** Returns the member {@code value} as text. */
    default Optional<String> text() {
        return values("value").stream().findFirst().map(Object::toString);
    }

    /** Returns the classes in a member. An error is reported at the symbol that has the annotation. */
    default List<ClassSymbol> classes(String member, Symbol on) {
        return values(member).stream()
                .map(value -> {
                    if (value instanceof TypeSymbol type) {
                        return type.requireClass(on);
                    }
                    throw on.unresolved("A class in " + this + " cannot be found.");
                })
                .toList();
    }
}
