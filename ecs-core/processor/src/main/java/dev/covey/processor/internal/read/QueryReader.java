package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.QueryDeclaration.Accessor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @QueryData} interfaces. */
public final class QueryReader {
    private final ProcessingEnvironment environment;
    private final AccessReader accesses;

    public QueryReader(ProcessingEnvironment environment, AccessReader accesses) {
        this.environment = environment;
        this.accesses = accesses;
    }

    public QueryDeclaration read(TypeElement query) {
        if (query.getKind() != ElementKind.INTERFACE
                || !query.getTypeParameters().isEmpty()
                || query.getModifiers().contains(Modifier.SEALED)) {
            throw errorAt(
                    query,
                    query.getSimpleName()
                            + " has @QueryData, so it must be an interface that is neither generic nor sealed.");
        }
        JavaElements.requireVisible(query, JavaElements.packageOf(query), query);
        List<Accessor> accessors = new ArrayList<>();
        // Two parents may declare the same method.
        Set<String> signatures = new HashSet<>();
        for (ExecutableElement method : methodsOf(query)) {
            if (method.getModifiers().contains(Modifier.ABSTRACT) && signatures.add(method.toString())) {
                accessors.add(accessor(query, method));
            }
        }
        return new QueryDeclaration(HeaderReader.sourceClass(query), accessors, FilterReader.read(query));
    }

    /** Returns an interface's methods, inherited ones first. Each compiler lists all members in an order of its own. */
    private List<ExecutableElement> methodsOf(TypeElement query) {
        List<String> order = declaredMethods(query)
                .map(method -> method.getSimpleName().toString())
                .toList();
        return ElementFilter.methodsIn(environment.getElementUtils().getAllMembers(query)).stream()
                .sorted(Comparator.comparingInt(
                        method -> order.indexOf(method.getSimpleName().toString())))
                .toList();
    }

    private static Stream<ExecutableElement> declaredMethods(TypeElement type) {
        return Stream.concat(
                type.getInterfaces().stream().flatMap(parent -> declaredMethods(JavaElements.declared(parent, type))),
                ElementFilter.methodsIn(type.getEnclosedElements()).stream());
    }

    private Accessor accessor(TypeElement query, ExecutableElement method) {
        String label = JavaElements.label(method);
        if (!method.getParameters().isEmpty()) {
            throw errorAt(method, label + " has parameters. Remove them, or make it a default method.");
        }
        // A generic parent's method returns what this interface gave it as a type argument.
        ExecutableType member =
                (ExecutableType) environment.getTypeUtils().asMemberOf((DeclaredType) query.asType(), method);
        return new Accessor(
                method.getSimpleName().toString(),
                label,
                AccessReader.requireComponentIfVia(accesses.read(member.getReturnType(), method, label), method, label),
                new ElementLocation(method));
    }
}
