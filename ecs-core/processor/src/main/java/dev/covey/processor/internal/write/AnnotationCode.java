package dev.covey.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.model.CoreNames;
import java.util.List;

/** Writes annotations as core's {@code AnnotationValues}. */
final class AnnotationCode {
    private AnnotationCode() {}

    /** Returns a call to chain to a {@code RecordType}, {@code Field} or {@code DataType}, or nothing if there are no annotations. */
    static CodeBlock withAnnotations(List<AnnotationUse> annotations) {
        return annotations.isEmpty() ? CodeBlock.of("") : CodeBlock.of("\n.withAnnotations($L)", literals(annotations));
    }

    private static CodeBlock literals(List<?> values) {
        return values.stream().map(AnnotationCode::literal).collect(CodeBlock.joining(", "));
    }

    /** Returns an expression that gives exactly this value, in the same box. */
    static CodeBlock literal(Object value) {
        if (value instanceof AnnotationUse annotation) {
            CodeBlock.Builder code =
                    CodeBlock.builder().add("$T.of($S)", CoreNames.reflect("AnnotationValues"), annotation.type());
            annotation.members().forEach((name, member) -> code.add(".with($S, $L)", name, literal(member)));
            return code.build();
        } else if (value instanceof List<?> list) {
            return CodeBlock.of("$T.of($L)", List.class, literals(list));
        } else if (value instanceof String text) {
            return CodeBlock.of("$S", text);
        } else if (value instanceof Double || value instanceof Float) {
            return floating((Number) value);
        } else if (value instanceof Character character) {
            return CodeBlock.of("(char) $L", (int) character);
        } else if (value instanceof Byte || value instanceof Short) {
            return CodeBlock.of("($T) $L", TypeName.get(value.getClass()).unbox(), value);
        }
        return CodeBlock.of(value instanceof Long ? "$LL" : "$L", value.toString());
    }

    private static CodeBlock floating(Number value) {
        double number = value.doubleValue();
        if (Double.isFinite(number)) {
            return CodeBlock.of(value instanceof Float ? "$Lf" : "$L", value.toString());
        }
        String infinity = number > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
        return CodeBlock.of("$T.$L", value.getClass(), Double.isNaN(number) ? "NaN" : infinity);
    }
}
