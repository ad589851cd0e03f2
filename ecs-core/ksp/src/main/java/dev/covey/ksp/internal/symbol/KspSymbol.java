package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** A declaration. Kotlin may put its annotations on several nodes, as on a constructor's parameter and on its property. */
abstract class KspSymbol implements Symbol {
    final Scope scope;
    private final KSDeclaration declaration;
    private final List<KSAnnotated> nodes;

    /** Creates the symbol of a declaration, or of a part of one. The first node gives its place. */
    KspSymbol(KSDeclaration declaration, List<KSAnnotated> nodes, Scope scope) {
        this.declaration = declaration;
        this.nodes = nodes;
        this.scope = scope;
    }

    @Override
    public String name() {
        return declaration.getSimpleName().asString();
    }

    @Override
    public String label() {
        KSDeclaration outer = declaration.getParentDeclaration();
        return (outer == null ? "" : outer.getSimpleName().asString() + ".") + name();
    }

    @Override
    public SourceLocation location() {
        return KspLocation.of(nodes.get(0));
    }

    @Override
    public List<AnnotationSymbol> annotations(ClassName type) {
        return nodes.stream()
                .map(node -> KspAnnotation.on(node, scope)
                        .filter(annotation -> annotation.is(type))
                        .<AnnotationSymbol>map(annotation -> annotation)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    @Override
    public List<AnnotationUse> keptAnnotations() {
        Map<String, AnnotationUse> byType = new LinkedHashMap<>();
        allAnnotations()
                .filter(KspAnnotation::isKept)
                .map(annotation -> annotation.toUse(this))
                .forEach(use -> byType.putIfAbsent(use.type(), use));
        return List.copyOf(byType.values());
    }

    @Override
    public Optional<String> hiddenFrom(String packageName) {
        return KspDeclarations.hiddenFrom(declaration, packageName);
    }

    final boolean isJava() {
        return KspDeclarations.isJava(declaration);
    }

    final boolean hasJvm(String annotation) {
        return !annotations(ClassName.get("kotlin.jvm", annotation)).isEmpty();
    }

    /** Returns whether it has a {@code @Nullable} of any library. */
    final boolean hasNullable() {
        return allAnnotations()
                .anyMatch(annotation ->
                        annotation.type().getSimpleName().asString().equals("Nullable"));
    }

    /** Throws unless generated Java can use its name. */
    final void requireJavaName() {
        location()
                .require(
                        SourceVersion.isName(name()),
                        label() + " has a name that Java, in which Covey generates code, does not allow. Rename it.");
    }

    private Stream<KspAnnotation> allAnnotations() {
        return nodes.stream().flatMap(node -> KspAnnotation.on(node, scope));
    }
}
