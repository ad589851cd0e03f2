package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;

/** Writes {@code X_Type}: a data type's description, and its column. */
final class TypeWriter {
    private final DataModel model;
    private final ClassName type;
    private final ValueTypeCode valueTypes;

    private TypeWriter(DataModel model) {
        this.model = model;
        type = ClassName.get(model.element);
        valueTypes = new ValueTypeCode(model.shapes);
    }

    static JavaFile write(DataModel model) {
        return new TypeWriter(model).write();
    }

    private JavaFile write() {
        String javadoc = "Describes and stores {@link $T}. For the library's use.";
        // Systems in other packages name the columns behind their views. All else is reached through the registry.
        boolean named = model.hasViewsByRole() && model.columns().isPresent();
        TypeSpec.Builder source = named
                ? Sources.classFor(model.element, "_Type", javadoc)
                : Sources.hiddenClassFor(model.element, "_Type", javadoc);
        source.addModifiers(Modifier.FINAL).addMethod(Sources.noInstances());
        CodeBlock binding = DataModel.isHandwritten(model.element) ? CodeBlock.of("$T.BINDING", type) : binding();
        source.addStaticBlock(valueTypes.declareRecords(source).toBuilder()
                .addStatement("$T.register($L, $T.class, $L)", Api.GENERATED, Api.SPI_VERSION, type, binding)
                .build());
        model.columns().ifPresent(struct -> source.addType(new ColumnWriter(struct).write()));
        return Sources.file(model.element, source.build());
    }

    private CodeBlock binding() {
        CodeBlock traits = model.traits().stream()
                .map(trait -> CodeBlock.of("$T.$L", Api.reflect("Trait"), trait))
                .collect(CodeBlock.joining(", "));
        CodeBlock required = model.required.stream()
                .map(other -> CodeBlock.of("$T.class", other))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of(
                "new $T<$T>(\nnew $T<>($T.class, $L, $L),\n$L,\nvalue -> $L,\n$T.of($L))",
                Api.spi("TypeBinding"),
                type,
                Api.reflect("DataType"),
                type,
                valueType(),
                traits,
                model.columns().isPresent() ? CodeBlock.of("$T::new", Sources.columnsOf(model.element)) : "null",
                isStored(),
                List.class,
                required);
    }

    private CodeBlock valueType() {
        if (model.shape != null) {
            return valueTypes.of(model.shape);
        }
        String name = Mirrors.stableName(model.element);
        if (model.role != Role.BUNDLE) {
            return CodeBlock.of("new $T($S)", Api.reflect("OpaqueType"), name);
        }
        // A bundle is only ever taken apart, so its parts need no description.
        List<? extends RecordComponentElement> fields = model.element.getRecordComponents();
        Map<String, TypeName> parts = new LinkedHashMap<>();
        fields.forEach(field -> parts.put(field.getSimpleName().toString(), TypeName.get(field.asType())));
        CodeBlock described = fields.stream()
                .map(field -> CodeBlock.of(
                        "\nnew $T($S, new $T($S))",
                        Api.reflect("Field"),
                        field.getSimpleName(),
                        Api.reflect("OpaqueType"),
                        Mirrors.stableName(Mirrors.declared(field.asType(), field))))
                .collect(CodeBlock.joining(","));
        return CodeBlock.of("$L.define($L)", ValueTypeCode.recordType(model.element, parts), described);
    }

    private String isStored() {
        if (!(model.shape instanceof Shape.Struct struct)) {
            return Boolean.toString(model.shape == null);
        }
        List<String> checks = new ArrayList<>();
        if (!addNullChecks(struct, "value", checks)) {
            return "false";
        }
        return checks.isEmpty() ? "true" : String.join(" && ", checks);
    }

    /** Returns false if null checks are not enough, because some part has to be copied. */
    private static boolean addNullChecks(Shape.Struct struct, String owner, List<String> checks) {
        for (Shape.Member member : struct.members) {
            Shape shape = member.shape();
            String value = owner + "." + member.javaName() + "()";
            if (!shape.javaType().isPrimitive()) {
                checks.add(value + " != null");
            }
            boolean immutable = shape instanceof Shape.Scalar
                    || shape instanceof Shape.Constants
                    || shape instanceof Shape.EntityHandle;
            if (!immutable && !(shape instanceof Shape.Struct inner && addNullChecks(inner, value, checks))) {
                return false;
            }
        }
        return true;
    }
}
