package dev.covey.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/** Writes {@code X_Type.Columns}: a record's arrays, and the code that moves values in, out and between them. */
final class ColumnWriter {
    private final ColumnLayout layout;
    private final ClassName type;
    private final ClassName self;
    private final TypeName supertype;

    ColumnWriter(Shape.Struct struct) {
        layout = new ColumnLayout(struct);
        type = struct.javaType();
        self = Sources.columnsOf(struct.element);
        supertype = ParameterizedTypeName.get(Api.COLUMN, type);
    }

    TypeSpec write() {
        TypeSpec.Builder source = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(supertype)
                .addJavadoc("One array per field.\n");
        layout.leaves().forEach(leaf -> addFields(leaf, source));
        return source.addMethod(constructor())
                .addMethod(bind())
                .addMethod(get())
                .addMethod(set())
                .addMethod(copyRow())
                .addMethod(moveRow())
                .build();
    }

    private static void addFields(ColumnLayout.Part leaf, TypeSpec.Builder source) {
        source.addField(ArrayTypeName.of(leaf.elementType()), leaf.array());
        if (leaf.shape() instanceof Shape.Constants constants) {
            source.addField(FieldSpec.builder(ArrayTypeName.of(constants.javaType()), leaf.constants(), Modifier.FINAL)
                    .initializer("$T.values()", constants.javaType())
                    .build());
        }
    }

    private static MethodSpec constructor() {
        return MethodSpec.constructorBuilder()
                .addParameter(Api.spi("ColumnHost"), "host")
                .addStatement("super(host)")
                .build();
    }

    private MethodSpec bind() {
        MethodSpec.Builder method = Sources.override("bind").addParameter(Object[].class, "arrays");
        for (ColumnLayout.Part leaf : layout.leaves()) {
            method.addStatement("$L = ($T[]) arrays[$L]", leaf.array(), leaf.elementType(), leaf.index());
        }
        return method.build();
    }

    private MethodSpec get() {
        return Sources.override("get")
                .returns(type)
                .addParameter(int.class, "row")
                .addStatement("return $L", ColumnLayout.read(layout.root(), ""))
                .build();
    }

    private MethodSpec set() {
        CodeBlock.Builder code = CodeBlock.builder();
        ColumnLayout.prepare(layout.root(), CodeBlock.of("value"), "", code);
        ColumnLayout.store(layout.root(), "", code);
        return Sources.override("set")
                .addParameter(int.class, "row")
                .addParameter(type, "value")
                .addCode(code.build())
                .build();
    }

    private MethodSpec copyRow() {
        MethodSpec.Builder method = withTarget(Sources.override("copyRow").addParameter(int.class, "row"));
        for (ColumnLayout.Part leaf : layout.leaves()) {
            method.addStatement("other.$1L[targetRow] = $1L[row]", leaf.array());
        }
        return method.build();
    }

    private MethodSpec moveRow() {
        MethodSpec.Builder method = withTarget(
                Sources.override("moveRow").addParameter(int.class, "row").addParameter(int.class, "lastRow"));
        for (ColumnLayout.Part leaf : layout.leaves()) {
            method.addStatement("other.$1L[targetRow] = $1L[row]", leaf.array());
            method.addStatement("$1L[row] = $1L[lastRow]", leaf.array());
        }
        return method.build();
    }

    private MethodSpec.Builder withTarget(MethodSpec.Builder method) {
        method.addParameter(supertype, "target").addParameter(int.class, "targetRow");
        return layout.leaves().isEmpty() ? method : method.addStatement("$1T other = ($1T) target", self);
    }
}
