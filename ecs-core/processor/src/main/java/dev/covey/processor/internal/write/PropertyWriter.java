package dev.covey.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.Property;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the getters and setters through which Kotlin sees a view's fields as properties. Each calls the field's own method. */
final class PropertyWriter {
    private static final ClassName NON_NULL = ClassName.get("org.jspecify.annotations", "NonNull");
    private static final ClassName NULLABLE = NON_NULL.peerClass("Nullable");

    private final List<FieldShape> fields;

    PropertyWriter(ValueShape shape) {
        fields = shape instanceof RecordShape record ? record.fields() : List.of();
    }

    List<MethodSpec> getters() {
        List<MethodSpec> getters = new ArrayList<>();
        for (FieldShape field : fields) {
            field.property()
                    .filter(property -> isFree(property.getter()))
                    .ifPresent(property -> getters.add(method(property.getter(), "Returns", field)
                            .returns(typeOf(field, property))
                            .addStatement(
                                    property.isNullable() ? "return $L().orElse(null)" : "return $L()",
                                    field.javaName())
                            .build()));
        }
        return getters;
    }

    Optional<MethodSpec> setter(String javaName) {
        FieldShape field = fields.stream()
                .filter(each -> each.javaName().equals(javaName))
                .findFirst()
                .orElseThrow();
        return field.property()
                .filter(property -> isFree(property.setter()))
                .map(property -> method(property.setter(), "Sets", field)
                        .addParameter(typeOf(field, property), "value")
                        .addStatement(
                                "$L($L)",
                                javaName,
                                property.isNullable() ? CodeBlock.of("$T.ofNullable(value)", Optional.class) : "value")
                        .build());
    }

    // The getter of isAlive is the field's own method. Those of a few other names belong to Object and to the view.
    private boolean isFree(String method) {
        return !Set.of("getClass", "setIfDifferent").contains(method)
                && fields.stream().noneMatch(field -> field.javaName().equals(method));
    }

    private static TypeName typeOf(FieldShape field, Property property) {
        TypeName type = property.isNullable()
                ? ((CollectionShape) field.shape()).element().javaType().box()
                : field.shape().javaType();
        return type.isPrimitive() || type instanceof ArrayTypeName
                ? type
                : type.annotated(AnnotationSpec.builder(property.isNullable() ? NULLABLE : NON_NULL)
                        .build());
    }

    private static MethodSpec.Builder method(String name, String verb, FieldShape field) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addJavadoc("$L {@code $L}, as a property.\n", verb, field.javaName());
    }
}
