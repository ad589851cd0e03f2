package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.lint.SuppressionFiles;
import java.util.List;
import java.util.stream.Stream;

/** Finds what has {@code @Suppress("covey:determinism")}, which class files do not keep. */
final class SuppressedDeclarations {
    private static final ClassName SUPPRESS = ClassName.get("kotlin", "Suppress");

    private final Scope scope;

    SuppressedDeclarations(Scope scope) {
        this.scope = scope;
    }

    /** Returns {@code a.B$C} for a class and {@code a.B#member} for a function or a property. */
    List<String> in(KSFile file) {
        boolean wholeFile = isSuppressed(file);
        return KspDeclarations.within(file)
                .filter(each -> KspDeclarations.enclosing(each).skip(1).allMatch(KSClassDeclaration.class::isInstance))
                .filter(each -> (wholeFile && each.getParentDeclaration() == null) || isSuppressed(each))
                .flatMap(this::entriesOf)
                .distinct()
                .toList();
    }

    private Stream<String> entriesOf(KSDeclaration declaration) {
        if (declaration instanceof KSClassDeclaration) {
            return Stream.of(KspDeclarations.nameOf(declaration).reflectionName());
        } else if (declaration instanceof KSTypeAlias) {
            return Stream.empty();
        }
        KSDeclaration outer = declaration.getParentDeclaration();
        ClassName owner = outer == null ? scope.facadeOf(declaration) : KspDeclarations.nameOf(outer);
        // The fields of a companion's properties are in the class around it.
        boolean movesOut = declaration instanceof KSPropertyDeclaration
                && outer instanceof KSClassDeclaration type
                && type.isCompanionObject();
        return Stream.of((movesOut ? owner.enclosingClassName() : owner).reflectionName() + "#"
                + declaration.getSimpleName().asString());
    }

    private boolean isSuppressed(KSAnnotated annotated) {
        return KspAnnotation.on(annotated, scope)
                .anyMatch(annotation ->
                        annotation.is(SUPPRESS) && annotation.values("names").contains(SuppressionFiles.KEY));
    }
}
