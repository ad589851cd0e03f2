package dev.covey.processor.internal.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import javax.lang.model.element.Modifier;

/** Writes {@code X_Type.Columns}: a record's arrays, and the code that moves values in, out and between them. */
final class ColumnWriter {
    private static final ClassName MESSAGE_COLUMN = CoreNames.spi("MessageColumn");

    private final ColumnLayout layout;
    private final ClassName type;
    private final ClassName self;
    private final TypeName supertype;

    ColumnWriter(ClassName type, ValueShape shape) {
        layout = new ColumnLayout(shape);
        this.type = type;
        self = CoreNames.columnsOf(type);
        supertype = ParameterizedTypeName.get(CoreNames.COLUMN, type);
    }

    TypeSpec write(boolean isMessage) {
        TypeSpec.Builder source = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(isMessage ? ParameterizedTypeName.get(MESSAGE_COLUMN, type) : supertype)
                .addJavadoc("One array per field.\n");
        layout.leaves().forEach(leaf -> addFields(leaf, source));
        if (layout.root().isMutable()) {
            source.addMethod(getter("getForWriting", ColumnLayout.readForWriting(layout.root(), "")));
        }
        if (isMessage) {
            source.addMethod(writer()).addMethod(iterator());
        }
        return source.addMethod(constructor())
                .addMethod(bind())
                .addMethod(getter("get", ColumnLayout.read(layout.root(), "")))
                .addMethod(set())
                .addMethod(setAll())
                .addMethod(copyRow())
                .addMethod(moveRow())
                .build();
    }

    private static void addFields(ColumnLayout.Part leaf, TypeSpec.Builder source) {
        source.addField(ArrayTypeName.of(leaf.elementType()), leaf.array());
        if (leaf.shape() instanceof EnumShape constants) {
            source.addField(FieldSpec.builder(ArrayTypeName.of(constants.javaType()), leaf.constants(), Modifier.FINAL)
                    .initializer("$T.values()", constants.javaType())
                    .build());
        }
    }

    private static MethodSpec constructor() {
        return MethodSpec.constructorBuilder()
                .addParameter(CoreNames.spi("ColumnHost"), "host")
                .addStatement("super(host)")
                .build();
    }

    private MethodSpec bind() {
        MethodSpec.Builder method = GeneratedClasses.override("bind").addParameter(Object[].class, "arrays");
        for (ColumnLayout.Part leaf : layout.leaves()) {
            method.addStatement("$L = ($T[]) arrays[$L]", leaf.array(), leaf.elementType(), leaf.index());
        }
        return method.build();
    }

    private MethodSpec getter(String name, CodeBlock body) {
        return GeneratedClasses.override(name)
                .returns(type)
                .addParameter(int.class, "row")
                .addCode(body)
                .build();
    }

    private MethodSpec set() {
        CodeBlock.Builder code = CodeBlock.builder();
        ColumnLayout.prepare(layout.root(), CodeBlock.of("value"), "", code);
        ColumnLayout.store(layout.root(), "", code);
        return GeneratedClasses.override("set")
                .addParameter(int.class, "row")
                .addParameter(type, "value")
                .addCode(code.build())
                .build();
    }

    // The inherited loop would make a virtual call for each value.
    private MethodSpec setAll() {
        return GeneratedClasses.override("setAll")
                .addParameter(int.class, "firstRow")
                .addParameter(int.class, "count")
                .addParameter(Object[].class, "values")
                .addParameter(int.class, "firstValue")
                .addParameter(int.class, "stride")
                .beginControlFlow("for (int i = 0; i < count; i++)")
                .addStatement("set(firstRow + i, ($T) values[firstValue + i * stride])", type)
                .endControlFlow()
                .build();
    }

    private MethodSpec writer() {
        TypeName writer = ParameterizedTypeName.get(CoreNames.root("MessageWriter"), type);
        MethodSpec send = GeneratedClasses.override("send")
                .addParameter(type, "message")
                .addStatement("int row = sink.nextRow()")
                .beginControlFlow("if (message == null)")
                .addStatement("throw sink.nullMessage()")
                .endControlFlow()
                .addStatement("set(row, message)")
                .addStatement("sink.commit()")
                .build();
        return GeneratedClasses.override("writer")
                .returns(writer)
                .addParameter(MESSAGE_COLUMN.nestedClass("Sink"), "sink")
                .addCode(
                        "return $L;\n",
                        TypeSpec.anonymousClassBuilder("")
                                .addSuperinterface(writer)
                                .addMethod(send)
                                .build())
                .build();
    }

    private MethodSpec iterator() {
        TypeName iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), type);
        TypeSpec messages = TypeSpec.anonymousClassBuilder("")
                .addSuperinterface(iterator)
                .addMethod(GeneratedClasses.override("hasNext")
                        .returns(boolean.class)
                        .addStatement("return rows.hasNext()")
                        .build())
                .addMethod(GeneratedClasses.override("next")
                        .returns(type)
                        .addStatement("return get(rows.nextInt())")
                        .build())
                .build();
        return GeneratedClasses.override("iterator")
                .returns(iterator)
                .addParameter(PrimitiveIterator.OfInt.class, "rows")
                .addCode("return $L;\n", messages)
                .build();
    }

    private MethodSpec copyRow() {
        MethodSpec.Builder method =
                withTarget(GeneratedClasses.override("copyRow").addParameter(int.class, "row"));
        for (ColumnLayout.Part leaf : layout.leaves()) {
            method.addStatement("other.$1L[targetRow] = $1L[row]", leaf.array());
        }
        return method.build();
    }

    private MethodSpec moveRow() {
        MethodSpec.Builder method = withTarget(GeneratedClasses.override("moveRow")
                .addParameter(int.class, "row")
                .addParameter(int.class, "lastRow"));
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
