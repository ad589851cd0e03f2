package dev.covey.processor.internal.element;

import dev.covey.processor.internal.symbol.TypeSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** A parameter, or the base of what else has a type. */
class ElementVariable<E extends Element> extends ElementSymbol<E> implements VariableSymbol {
    private final TypeMirror type;

    ElementVariable(E element, TypeMirror type, ProcessingEnvironment environment) {
        super(element, environment);
        this.type = type;
    }

    @Override
    public TypeSymbol type() {
        return symbolOf(type);
    }

    /** Takes a {@code @Nullable} of any library, as a declaration's annotation or as a type's. */
    @Override
    public boolean isNullable() {
        return Stream.concat(element.getAnnotationMirrors().stream(), type.getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }
}
