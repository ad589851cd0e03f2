package dev.covey.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.FilterClause;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess.Form;
import java.util.List;

/** The expressions through which systems and query rows reach data. */
final class AccessCode {
    private AccessCode() {}

    /** Returns an expression for the {@code QuerySpec} with these terms and filters. */
    static CodeBlock querySpec(List<DataAccess> terms, List<FilterClause> filters) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.ANY", CoreNames.QUERY_SPEC);
        for (DataAccess term : terms) {
            code.add(
                    "\n.term($T.class, /* writes= */ $L, /* optional= */ $L)",
                    term.data().name(),
                    term.writes(),
                    term.optional());
            DataAccess.Via via = term.via();
            if (via != null) {
                code.add(".via($T.class, /* nearest= */ $L)", via.link().name(), via.nearest());
            }
        }
        for (FilterClause clause : filters) {
            code.add(
                    "\n.filter($L)",
                    clause.tests().stream()
                            .map(test -> CodeBlock.of(
                                    "$T.Check.$L.of($T.class)",
                                    CoreNames.QUERY_SPEC,
                                    test.kind(),
                                    test.component().name()))
                            .collect(CodeBlock.joining(", ")));
        }
        return code.build();
    }

    /** Returns the most exact type of the column, so that the JIT needs no profile to inline its methods. */
    static TypeName columnType(DataAccess access) {
        return switch (access.form()) {
            case HANDWRITTEN -> ParameterizedTypeName.get(CoreNames.spi("ViewColumn"), access.declared());
            case OBJECT -> ParameterizedTypeName.get(CoreNames.COLUMN, access.declared());
            default -> CoreNames.columnsOf(access.data().name());
        };
    }

    /** Returns an expression for the value or a new view at row 0. A call that runs this seldom would put the view on the heap. */
    static CodeBlock first(DataAccess access, String column) {
        return access.isView() && access.form() != Form.HANDWRITTEN
                ? newView(access, column)
                : present(access, column, "0");
    }

    private static CodeBlock newView(DataAccess access, String column) {
        return access.form() == Form.HANDWRITTEN
                ? CodeBlock.of("$L.newView()", column)
                : CodeBlock.of("new $T($L)", access.declared(), column);
    }

    /** Returns an expression for the value or the view at a row, which is negative if an optional one is absent. */
    static CodeBlock at(DataAccess access, String column, String row) {
        return ifPresent(access, row, present(access, column, row));
    }

    private static CodeBlock present(DataAccess access, String column, String row) {
        return access.isView()
                ? CodeBlock.of("$L.aim($L, $L)", column, newView(access, column), row)
                : CodeBlock.of("$L.get($L)", column, row);
    }

    /** Returns an expression that is null in place of an optional term whose row is negative. */
    static CodeBlock ifPresent(DataAccess access, String row, CodeBlock present) {
        return access.optional() ? CodeBlock.of("$L < 0 ? null : $L", row, present) : present;
    }

    /** Returns the statements that find a term outside the row. They declare its place, its column and its row there. */
    static CodeBlock findElsewhere(DataAccess access, int term, String place, String column, String row) {
        return CodeBlock.builder()
                .addStatement("long $L = rows.placeOf($L, row)", place, term)
                .addStatement("$1T $2L = ($1T) rows.columnAt($3L, $4L)", columnType(access), column, term, place)
                .addStatement("int $L = (int) $L", row, place)
                .build();
    }
}
