package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** A method. */
public final class ElementMethod extends ElementVariable<ExecutableElement> implements MethodSymbol {
    public ElementMethod(ExecutableElement method, ProcessingEnvironment environment) {
        this(method, method.getReturnType(), environment);
    }

    ElementMethod(ExecutableElement method, TypeMirror result, ProcessingEnvironment environment) {
        super(method, result, environment);
    }

    @Override
    public String naturalName() {
        return new ElementClass(JavaElements.ownerOf(element), environment).stableName() + "." + name();
    }

    @Override
    public List<VariableSymbol> parameters() {
        return element.getParameters().stream()
                .<VariableSymbol>map(parameter -> new ElementVariable<>(parameter, parameter.asType(), environment))
                .toList();
    }

    @Override
    public boolean isGeneric() {
        return !element.getTypeParameters().isEmpty()
                || !JavaElements.ownerOf(element).getTypeParameters().isEmpty();
    }

    @Override
    public boolean isStatic() {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    @Override
    public ClassName owner() {
        return ClassName.get(JavaElements.ownerOf(element));
    }

    @Override
    public Expression invocation() {
        return isStatic() ? Expression.staticCall(owner(), name()) : Expression.call(name());
    }
}
