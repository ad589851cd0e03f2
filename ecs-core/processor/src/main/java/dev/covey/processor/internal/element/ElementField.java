package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;

/** A record's component. */
final class ElementField extends ElementVariable<RecordComponentElement> implements FieldSymbol {
    ElementField(RecordComponentElement field, ProcessingEnvironment environment) {
        super(field, field.asType(), environment);
    }

    // For a record in a class file, some compilers show a field's annotations only on its accessor.
    @Override
    public List<AnnotationSymbol> annotations(ClassName type) {
        List<AnnotationSymbol> own = super.annotations(type);
        return own.isEmpty() && element.getAccessor() != null
                ? new ElementSymbol<>(element.getAccessor(), environment).annotations(type)
                : own;
    }

    @Override
    public TypeSymbol typeIn(TypeSymbol record) {
        if (record.arguments().isEmpty()) {
            return type();
        }
        DeclaredType use = (DeclaredType) MirrorType.mirrorOf(record);
        return symbolOf(
                ((ExecutableType) environment.getTypeUtils().asMemberOf(use, element.getAccessor())).getReturnType());
    }

    @Override
    public Expression getter(TypeSymbol record) {
        return Expression.call(name());
    }
}
