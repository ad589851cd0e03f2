package dev.covey.processor.internal.read;

import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.FilterClause;
import dev.covey.processor.internal.model.FilterClause.ComponentTest;
import dev.covey.processor.internal.model.FilterClause.TestKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads the filter annotations of a system, a query data interface or a query parameter. */
final class FilterReader {
    private final Element on;
    private final List<FilterClause> clauses = new ArrayList<>();

    private FilterReader(Element on) {
        this.on = on;
    }

    static List<FilterClause> read(Element element) {
        FilterReader reader = new FilterReader(element);
        reader.addFiltersOf(element);
        return List.copyOf(reader.clauses);
    }

    private void addFiltersOf(Element element) {
        for (TestKind kind : TestKind.values()) {
            JavaElements.annotation(element, kind.annotation()).stream()
                    .flatMap(annotation -> tests(annotation, "value", kind))
                    .forEach(test -> clauses.add(new FilterClause(List.of(test))));
        }
        JavaElements.annotation(element, "AnyOf").ifPresent(this::addAnyOf);
        JavaElements.annotation(element, CoreNames.root("AnyOf").nestedClass("All"))
                .ifPresent(all -> JavaElements.values(all, "value").forEach(each -> addAnyOf((AnnotationMirror) each)));
        if (element instanceof TypeElement type) {
            type.getInterfaces().forEach(parent -> addFiltersOf(JavaElements.declared(parent, on)));
        }
    }

    private void addAnyOf(AnnotationMirror annotation) {
        clauses.add(new FilterClause(Stream.of(TestKind.values())
                .flatMap(kind -> tests(annotation, kind.name().toLowerCase(Locale.ROOT), kind))
                .toList()));
    }

    private Stream<ComponentTest> tests(AnnotationMirror annotation, String member, TestKind kind) {
        return JavaElements.classes(on, annotation, member).stream()
                .map(component -> new ComponentTest(kind, HeaderReader.gameClass(component)));
    }
}
