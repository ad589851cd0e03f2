package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** One of the compiler's elements. */
class ElementSymbol<E extends Element> implements Symbol {
    final E element;
    final ProcessingEnvironment environment;

    ElementSymbol(E element, ProcessingEnvironment environment) {
        this.element = element;
        this.environment = environment;
    }

    @Override
    public String name() {
        return element.getSimpleName().toString();
    }

    @Override
    public String label() {
        Element outer = element.getEnclosingElement(); // Eclipse's compiler may give none for a parameter.
        return (outer == null ? "" : outer.getSimpleName() + ".") + name();
    }

    @Override
    public SourceLocation location() {
        return new ElementLocation(element);
    }

    @Override
    public List<AnnotationSymbol> annotations(ClassName type) {
        return JavaElements.annotation(element, type).map(this::symbolOf).stream()
                .toList();
    }

    @Override
    public List<AnnotationUse> keptAnnotations() {
        return new AnnotationReader(environment.getElementUtils()).read(element);
    }

    @Override
    public Optional<String> hiddenFrom(String packageName) {
        if (JavaElements.isVisible(element, packageName)) {
            return Optional.empty();
        }
        boolean isNear = JavaElements.packageOf(element).equals(packageName);
        return Optional.of("Make it and what encloses it " + (isNear ? "package-private or public." : "public."));
    }

    final TypeSymbol symbolOf(TypeMirror type) {
        return new MirrorType(type, environment);
    }

    private AnnotationSymbol symbolOf(AnnotationMirror mirror) {
        return new AnnotationSymbol() {
            @Override
            public List<Object> values(String member) {
                return JavaElements.values(mirror, member).stream()
                        .map(value -> value instanceof TypeMirror type
                                ? symbolOf(type)
                                : value instanceof AnnotationMirror nested ? symbolOf(nested) : value)
                        .toList();
            }

            @Override
            public String toString() {
                return mirror.toString();
            }
        };
    }
}
