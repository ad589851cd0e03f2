package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.symbol.ConstantSymbol;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** A field or an enum's constant. */
final class ElementConstant extends ElementVariable<VariableElement> implements ConstantSymbol {
    ElementConstant(VariableElement field, ProcessingEnvironment environment) {
        super(field, field.asType(), environment);
    }

    @Override
    public boolean isStaticFinal() {
        return element.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL));
    }

    @Override
    public CodeBlock value() {
        return CodeBlock.of("$T.$L", ClassName.get(JavaElements.ownerOf(element)), name());
    }
}
