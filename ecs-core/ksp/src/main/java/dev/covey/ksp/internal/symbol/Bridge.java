package dev.covey.ksp.internal.symbol;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.Expression;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A generated Kotlin object that makes the calls which Java cannot: those with value classes, internal members and default values.
 * Its functions take and return primitives or {@code Any?}, so their names are not mangled. The JIT inlines them, and removes the boxes.
 */
public final class Bridge {
    private final ClassName name;
    private final Map<String, String> namesByText = new LinkedHashMap<>();

    public Bridge(ClassName name) {
        this.name = name;
    }

    /** Returns a name as Kotlin source has it, whether or not it is a keyword there. */
    public static String quote(String name) {
        return Stream.of(name.split("\\.")).map(part -> "`" + part + "`").collect(Collectors.joining("."));
    }

    public ClassName name() {
        return name;
    }

    /** Returns its declaration, unless no generated code has called it. */
    public Optional<String> source() {
        if (namesByText.isEmpty()) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder("internal object " + quote(name.simpleName()) + " {");
        namesByText.forEach((rest, function) -> text.append("\n    @JvmStatic\n    fun ")
                .append(function)
                .append(rest)
                .append('\n'));
        return Optional.of(text.append("}\n").toString());
    }

    /**
     * Returns a Java expression that evaluates a Kotlin one.
     *
     * @param purpose how the function's name starts
     * @param body gives the Kotlin expression from those of its operands
     */
    Expression call(String purpose, List<KspType> operands, KspType result, Function<List<String>, String> body) {
        return arguments -> {
            List<String> parameters = new ArrayList<>();
            List<String> values = new ArrayList<>();
            for (KspType operand : operands) {
                String parameter = "a" + parameters.size();
                parameters.add(parameter + ": " + erased(operand));
                values.add(
                        operand.name().isPrimitive() ? parameter : "(" + parameter + " as " + operand.kotlin() + ")");
            }
            String text =
                    "(" + String.join(", ", parameters) + "): " + erased(result) + " =\n        " + body.apply(values);
            return cast(result.name(), add(purpose, text).of(arguments));
        };
    }

    /** Returns a call of a function whose statements make a value from the array {@code fields}. */
    Expression fromFields(KspType result, List<String> statements) {
        String text = statements.stream()
                .collect(Collectors.joining(
                        "\n        ", "(fields: kotlin.Array<kotlin.Any?>): kotlin.Any {\n        ", "\n    }"));
        return arguments -> cast(result.name(), add("complete", text).of(arguments));
    }

    private Expression add(String purpose, String text) {
        return Expression.staticCall(name, namesByText.computeIfAbsent(text, unused -> purpose + namesByText.size()));
    }

    private static CodeBlock cast(TypeName type, CodeBlock value) {
        return isDirect(type) ? value : CodeBlock.of("(($T) $L)", type, value);
    }

    private static String erased(KspType type) {
        return isDirect(type.name()) ? type.kotlin() : "kotlin.Any?";
    }

    private static boolean isDirect(TypeName type) {
        return type.isPrimitive() || type.equals(TypeName.VOID);
    }
}
