package dev.covey.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
        TypeSpec.Builder source = Sources.classFor(
                        model.element, "_Type", "Describes and stores {@link $T}. For the library's use.")
                .addModifiers(Modifier.FINAL)
                .addMethod(Sources.noInstances());
        CodeBlock binding = DataModel.isHandwritten(model.element) ? CodeBlock.of("$T.BINDING", type) : binding();
        source.addStaticBlock(valueTypes.declareRecords(source).toBuilder()
                .addStatement("$T.register($L, $T.class, $L)", Api.GENERATED, Api.SPI_VERSION, type, binding)
                .build());
        model.columns().ifPresent(struct -> source.addType(columns(new ColumnLayout(struct))));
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
        CodeBlock parts = fields.stream()
                .map(field -> CodeBlock.of("value.$L()", field.getSimpleName()))
                .collect(CodeBlock.joining(", "));
        CodeBlock arguments = IntStream.range(0, fields.size())
                .mapToObj(i -> CodeBlock.of("($T) fields[$L]", fields.get(i).asType(), i))
                .collect(CodeBlock.joining(", "));
        CodeBlock described = fields.stream()
                .map(field -> CodeBlock.of(
                        "\nnew $T($S, new $T($S))",
                        Api.reflect("Field"),
                        field.getSimpleName(),
                        Api.reflect("OpaqueType"),
                        Mirrors.stableName(Mirrors.declared(field.asType(), field))))
                .collect(CodeBlock.joining(","));
        return CodeBlock.of(
                "$T.of($S, $T.class,\nvalue -> new $T[] {$L},\nfields -> new $T($L)).define($L)",
                Api.reflect("RecordType"),
                name,
                type,
                Object.class,
                parts,
                type,
                arguments,
                described);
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

    private TypeSpec columns(ColumnLayout layout) {
        ClassName self = Sources.columnsOf(model.element);
        TypeName column = ParameterizedTypeName.get(Api.COLUMN, type);
        TypeSpec.Builder source = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(column)
                .addJavadoc("One array per field.\n");
        MethodSpec.Builder bind = Sources.override("bind").addParameter(Object[].class, "arrays");
        MethodSpec.Builder copyRow = Sources.override("copyRow")
                .addParameter(int.class, "row")
                .addParameter(column, "target")
                .addParameter(int.class, "targetRow");
        MethodSpec.Builder moveRow = Sources.override("moveRow")
                .addParameter(int.class, "row")
                .addParameter(int.class, "lastRow")
                .addParameter(column, "target")
                .addParameter(int.class, "targetRow");
        if (!layout.leaves().isEmpty()) {
            copyRow.addStatement("$1T other = ($1T) target", self);
            moveRow.addStatement("$1T other = ($1T) target", self);
        }
        for (ColumnLayout.Part leaf : layout.leaves()) {
            TypeName array = ArrayTypeName.of(leaf.elementType());
            source.addField(array, leaf.array());
            if (leaf.shape() instanceof Shape.Constants constants) {
                source.addField(
                        FieldSpec.builder(ArrayTypeName.of(constants.javaType()), leaf.constants(), Modifier.FINAL)
                                .initializer("$T.values()", constants.javaType())
                                .build());
            }
            bind.addStatement("$L = ($T) arrays[$L]", leaf.array(), array, leaf.index());
            copyRow.addStatement("other.$1L[targetRow] = $1L[row]", leaf.array());
            moveRow.addStatement("other.$1L[targetRow] = $1L[row]", leaf.array());
            moveRow.addStatement("$1L[row] = $1L[lastRow]", leaf.array());
        }
        CodeBlock.Builder set = CodeBlock.builder();
        ColumnLayout.prepare(layout.root(), CodeBlock.of("value"), "", set);
        ColumnLayout.store(layout.root(), "", set);
        return source.addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Api.spi("ColumnHost"), "host")
                        .addStatement("super(host)")
                        .build())
                .addMethod(bind.build())
                .addMethod(Sources.override("get")
                        .returns(type)
                        .addParameter(int.class, "row")
                        .addStatement("return $L", ColumnLayout.read(layout.root(), ""))
                        .build())
                .addMethod(Sources.override("set")
                        .addParameter(int.class, "row")
                        .addParameter(type, "value")
                        .addCode(set.build())
                        .build())
                .addMethod(copyRow.build())
                .addMethod(moveRow.build())
                .build();
    }
}
