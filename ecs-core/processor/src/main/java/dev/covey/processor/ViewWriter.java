package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes {@code XRef} and {@code XMut}: windows on one row of a column. */
final class ViewWriter {
    private static final String OWNER = "columns.";
    private static final String FIND_ROW = "int row = columns.row(this)";

    private final TypeElement element;
    private final Shape.Struct struct;
    private final ColumnLayout layout;
    private final ClassName type;

    ViewWriter(Shape.Struct struct) {
        this.struct = struct;
        element = struct.element;
        layout = new ColumnLayout(struct);
        type = struct.javaType();
    }

    JavaFile ref() {
        TypeSpec.Builder source = Sources.classFor(element, "Ref", "Reads a {@link $T} where it is stored.")
                .superclass(ParameterizedTypeName.get(Api.VIEW, type))
                .addField(Sources.columnsOf(element), "columns", Modifier.FINAL)
                .addMethod(constructor().addStatement("this.columns = columns").build());
        for (ColumnLayout.Part field : layout.root().parts()) {
            source.addMethod(method(field.javaName(), "Returns {@code " + field.javaName() + "}.")
                    .addModifiers(Modifier.FINAL)
                    .returns(field.shape().javaType())
                    .addStatement(FIND_ROW)
                    .addStatement("return $L", ColumnLayout.read(field, OWNER))
                    .build());
        }
        source.addMethod(method("get", "Returns the whole value.")
                .addModifiers(Modifier.FINAL)
                .returns(type)
                .addStatement("return columns.get(columns.row(this))")
                .build());
        source.addMethod(Sources.override("toString")
                .addModifiers(Modifier.FINAL)
                .returns(String.class)
                .addStatement("return get().toString()")
                .build());
        return Sources.file(element, source.build());
    }

    JavaFile mut() {
        TypeSpec.Builder source = Sources.classFor(
                        element,
                        "Mut",
                        "Reads and writes a {@link $T} where it is stored. Every write counts as a change.")
                .addModifiers(Modifier.FINAL)
                .superclass(Mirrors.companion(element, "Ref"))
                .addMethod(constructor().addStatement("super(columns)").build());
        for (ColumnLayout.Part field : layout.root().parts()) {
            source.addMethod(method(field.javaName(), "Sets {@code " + field.javaName() + "}.")
                    .addParameter(field.shape().javaType(), "value")
                    .addCode(struct.validates ? setThroughConstructor(field) : setInPlace(field))
                    .build());
        }
        source.addMethod(method("set", "Sets the whole value.")
                .addParameter(type, "value")
                .addStatement(FIND_ROW)
                .addCode(markChanged())
                .addStatement("columns.set(row, value)")
                .build());
        source.addMethod(
                method("setIfDifferent", "Sets the whole value unless it is equal, and returns whether it did.")
                        .returns(boolean.class)
                        .addParameter(type, "value")
                        .beginControlFlow("if (get().equals(value))")
                        .addStatement("return false")
                        .endControlFlow()
                        .addStatement("set(value)")
                        .addStatement("return true")
                        .build());
        return Sources.file(element, source.build());
    }

    private CodeBlock setInPlace(ColumnLayout.Part field) {
        CodeBlock.Builder code = CodeBlock.builder().addStatement(FIND_ROW);
        if (field.shape().javaType().isPrimitive()) {
            return code.add(markChanged())
                    .addStatement("columns.$L[row] = value", field.array())
                    .build();
        }
        ColumnLayout.prepare(field, CodeBlock.of("value"), OWNER, code);
        ColumnLayout.store(field, OWNER, code.add(markChanged()));
        return code.build();
    }

    private CodeBlock setThroughConstructor(ColumnLayout.Part field) {
        CodeBlock arguments = layout.root().parts().stream()
                .map(each -> each.equals(field) ? CodeBlock.of("value") : CodeBlock.of("$L()", each.javaName()))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.builder()
                .addStatement("set(new $T($L))", type, arguments)
                .build();
    }

    private static CodeBlock markChanged() {
        return CodeBlock.builder()
                .beginControlFlow("if (columns.isWatched())")
                .addStatement("columns.markChanged(row)")
                .endControlFlow()
                .build();
    }

    private MethodSpec.Builder constructor() {
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc("For generated code.\n")
                .addParameter(Sources.columnsOf(element), "columns");
    }

    private static MethodSpec.Builder method(String name, String javadoc) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).addJavadoc("$L\n", javadoc);
    }
}
