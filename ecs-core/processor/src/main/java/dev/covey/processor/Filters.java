package dev.covey.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads the filter annotations of a system, a query data interface or a query parameter. */
final class Filters {
    private static final List<String> CHECKS = List.of("With", "Without", "Added", "Changed");

    private final Element on;
    private final String user;
    private final List<List<Test>> clauses = new ArrayList<>();

    Filters(Element on, String user) {
        this.on = on;
        this.user = user;
        addFiltersOf(on);
    }

    private void addFiltersOf(Element element) {
        for (String check : CHECKS) {
            Mirrors.annotation(element, check)
                    .ifPresent(annotation ->
                            tests(annotation, "value", check).forEach(test -> clauses.add(List.of(test))));
        }
        Mirrors.annotation(element, "AnyOf").ifPresent(this::addAnyOf);
        Mirrors.annotation(element, Api.root("AnyOf").nestedClass("All"))
                .ifPresent(all -> Mirrors.values(all, "value").forEach(each -> addAnyOf((AnnotationMirror) each)));
        if (element instanceof TypeElement type) {
            type.getInterfaces().forEach(parent -> addFiltersOf(Mirrors.declared(parent, on)));
        }
    }

    boolean isEmpty() {
        return clauses.isEmpty();
    }

    /** Returns an expression for the spec with these terms and the filters. */
    CodeBlock spec(List<Use> terms) {
        requireSatisfiable(terms);
        CodeBlock.Builder code = CodeBlock.builder().add("$T.ANY", Api.QUERY_SPEC);
        terms.forEach(use -> code.add(
                "\n.term($T.class, /* writes= */ $L, /* optional= */ $L)", use.data(), use.writes(), use.optional()));
        for (List<Test> clause : clauses) {
            code.add(
                    "\n.filter($L)",
                    clause.stream()
                            .map(test -> CodeBlock.of(
                                    "$T.Check.$L.of($T.class)",
                                    Api.QUERY_SPEC,
                                    test.check().toUpperCase(Locale.ROOT),
                                    test.component()))
                            .collect(CodeBlock.joining(", ")));
        }
        return code.build();
    }

    private void requireSatisfiable(List<Use> terms) {
        List<Test> certain = clauses.stream()
                .filter(clause -> clause.size() == 1)
                .map(clause -> clause.get(0))
                .toList();
        List<TypeElement> required = Stream.concat(
                        terms.stream().filter(use -> !use.optional()).map(Use::data),
                        certain.stream().filter(test -> !test.excludes()).map(Test::component))
                .toList();
        for (Test test : certain) {
            if (test.excludes() && required.contains(test.component())) {
                throw new Fault(
                        on,
                        user + " both needs and excludes " + test.component().getSimpleName()
                                + ", so it matches nothing. Remove one.");
            }
        }
    }

    private void addAnyOf(AnnotationMirror annotation) {
        List<Test> clause = CHECKS.stream()
                .flatMap(check -> tests(annotation, check.toLowerCase(Locale.ROOT), check).stream())
                .toList();
        if (clause.isEmpty()) {
            throw new Fault(on, user + " has an empty @AnyOf, so it matches nothing. Name some components.");
        }
        clauses.add(clause);
    }

    private List<Test> tests(AnnotationMirror annotation, String member, String check) {
        List<TypeElement> components = Mirrors.classes(on, annotation, member);
        for (TypeElement component : components) {
            if (Role.RESOURCE.marks(component)) {
                throw new Fault(
                        on,
                        user + " filters by the resource " + component.getSimpleName()
                                + ". Use runIf with Conditions.resourceChanged or resourceExists.");
            }
            Role.COMPONENT.require(component, on, user + " filters by");
        }
        return components.stream().map(component -> new Test(check, component)).toList();
    }

    private record Test(String check, TypeElement component) {
        boolean excludes() {
            return check.equals("Without");
        }
    }
}
