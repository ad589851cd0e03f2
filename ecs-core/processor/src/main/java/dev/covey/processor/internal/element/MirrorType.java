package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** One of the compiler's types. */
record MirrorType(TypeMirror mirror, ProcessingEnvironment environment) implements TypeSymbol {
    static TypeMirror mirrorOf(TypeSymbol type) {
        return ((MirrorType) type).mirror;
    }

    @Override
    public TypeName name() {
        return TypeName.get(mirror).withoutAnnotations();
    }

    @Override
    public boolean isResolved() {
        return mirror.getKind() != TypeKind.ERROR;
    }

    @Override
    public Optional<ClassSymbol> declaration() {
        return isResolved() && mirror instanceof DeclaredType declared
                ? Optional.of(new ElementClass((TypeElement) declared.asElement(), environment))
                : Optional.empty();
    }

    @Override
    public List<TypeSymbol> arguments() {
        return mirror instanceof DeclaredType declared
                ? declared.getTypeArguments().stream()
                        .<TypeSymbol>map(argument -> new MirrorType(argument, environment))
                        .toList()
                : List.of();
    }

    @Override
    public boolean isSubtypeOf(TypeSymbol other) {
        return types().isSubtype(mirror, mirrorOf(other));
    }

    @Override
    public boolean isSubtypeOf(ClassName generic) {
        return types().isSubtype(mirror, types().erasure(elementOf(generic).asType()));
    }

    @Override
    public boolean isSubtypeOf(ClassName generic, TypeSymbol argument) {
        return types().isSubtype(mirror, types().getDeclaredType(elementOf(generic), mirrorOf(argument)));
    }

    @Override
    public String toString() {
        return mirror.toString();
    }

    private Types types() {
        return environment.getTypeUtils();
    }

    private TypeElement elementOf(ClassName name) {
        return environment.getElementUtils().getTypeElement(name.canonicalName());
    }
}
