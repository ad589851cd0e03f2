package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** How generated Java does something that each language spells in its own way, such as reading a field. */
@FunctionalInterface
public interface Expression {
    /** Returns the code, which evaluates each operand once. */
    CodeBlock of(List<CodeBlock> operands);

    default CodeBlock of(CodeBlock operand) {
        return of(List.of(operand));
    }

    static Expression newInstance(TypeName type) {
        return arguments -> CodeBlock.of("new $T($L)", type, CodeBlock.join(arguments, ", "));
    }

    static Expression staticCall(ClassName owner, String method) {
        return arguments -> CodeBlock.of("$T.$L($L)", owner, method, CodeBlock.join(arguments, ", "));
    }

    /** Returns a call on the first operand. */
    static Expression call(String method) {
        return operands -> CodeBlock.of(
                "$L.$L($L)", operands.get(0), method, CodeBlock.join(operands.subList(1, operands.size()), ", "));
    }
}
