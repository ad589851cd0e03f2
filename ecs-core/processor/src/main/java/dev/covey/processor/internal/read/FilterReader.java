package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.FilterClause;
import dev.covey.processor.internal.model.FilterClause.ComponentTest;
import dev.covey.processor.internal.model.FilterClause.TestKind;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads the filter annotations of a system, a query data interface or a query parameter. */
final class FilterReader {
    private static final ClassName ANY_OF = CoreNames.root("AnyOf");

    private final Symbol on;
    private final List<FilterClause> clauses = new ArrayList<>();

    private FilterReader(Symbol on) {
        this.on = on;
    }

    static List<FilterClause> read(Symbol symbol) {
        FilterReader reader = new FilterReader(symbol);
        reader.addFiltersOf(symbol);
        return List.copyOf(reader.clauses);
    }

    private void addFiltersOf(Symbol symbol) {
        for (TestKind kind : TestKind.values()) {
            symbol.annotation(kind.annotation()).stream()
                    .flatMap(annotation -> tests(annotation, "value", kind))
                    .forEach(test -> clauses.add(new FilterClause(List.of(test))));
        }
        symbol.annotations(ANY_OF).forEach(this::addAnyOf);
        for (AnnotationSymbol all : symbol.annotations(ANY_OF.nestedClass("All"))) {
            all.values("value").forEach(each -> addAnyOf((AnnotationSymbol) each));
        }
        if (symbol instanceof ClassSymbol type) {
            type.interfaces().forEach(parent -> addFiltersOf(parent.requireClass(on)));
        }
    }

    private void addAnyOf(AnnotationSymbol annotation) {
        clauses.add(new FilterClause(Stream.of(TestKind.values())
                .flatMap(kind -> tests(annotation, kind.name().toLowerCase(Locale.ROOT), kind))
                .toList()));
    }

    private Stream<ComponentTest> tests(AnnotationSymbol annotation, String member, TestKind kind) {
        return annotation.classes(member, on).stream()
                .map(component -> new ComponentTest(kind, HeaderReader.gameClass(component)));
    }
}
