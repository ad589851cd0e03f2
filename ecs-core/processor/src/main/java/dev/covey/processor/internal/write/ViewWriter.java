package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes {@code XRef} and {@code XMut}: views of one row of a column. Their methods are small, so that they inline to array accesses. */
final class ViewWriter {
    private static final String OWNER = "columns.";
    private static final String FIND_ROW = "int row = columns.row(this)";

    private final SourceClass origin;
    private final PropertyWriter properties;
    private final ColumnLayout layout;
    private final ClassName type;

    ViewWriter(SourceClass origin, ValueShape shape) {
        properties = new PropertyWriter(shape);
        this.origin = origin;
        layout = new ColumnLayout(shape);
        type = origin.name();
    }

    JavaFile ref() {
        TypeSpec.Builder source = GeneratedClasses.classFor(origin, "Ref", "Reads a {@link $T} where it is stored.")
                .superclass(ParameterizedTypeName.get(CoreNames.VIEW, type))
                .addField(CoreNames.columnsOf(type), "columns", Modifier.FINAL)
                .addMethod(constructor()
                        .addStatement("super(columns)")
                        .addStatement("this.columns = columns")
                        .build());
        for (ColumnLayout.Part field : layout.root().parts()) {
            source.addMethod(method(field.javaName(), "Returns {@code " + field.javaName() + "}.")
                    .addModifiers(finalUnlessMutable(field))
                    .returns(field.shape().javaType())
                    .addStatement(FIND_ROW)
                    .addCode(ColumnLayout.read(field, OWNER))
                    .build());
        }
        source.addMethods(properties.getters());
        source.addMethod(method("get", "Returns the whole value.")
                .addModifiers(finalUnlessMutable(layout.root()))
                .returns(type)
                .addStatement("return columns.get(columns.row(this))")
                .build());
        source.addMethod(GeneratedClasses.override("toString")
                .addModifiers(Modifier.FINAL)
                .returns(String.class)
                .addStatement("return get().toString()")
                .build());
        return GeneratedClasses.file(origin, source.build());
    }

    /** Writes {@code XMut}. That of a link type cannot change the target, as the index of pairs would miss that. */
    JavaFile mut(boolean isLink) {
        TypeSpec.Builder source = GeneratedClasses.classFor(
                        origin,
                        "Mut",
                        "Reads and writes a {@link $T} where it is stored. Every write counts as a change.")
                .addModifiers(Modifier.FINAL)
                .superclass(CoreNames.companion(type, "Ref"))
                .addMethod(constructor().addStatement("super(columns)").build());
        CodeBlock.Builder keepsTarget = CodeBlock.builder();
        for (ColumnLayout.Part field : layout.root().parts()) {
            if (isLink && field.shape() instanceof EntityShape) {
                keepsTarget.addStatement(
                        "columns.requireSameTarget(columns.$L[row], $L)",
                        field.array(),
                        getterOf(field).of(CodeBlock.of("value")));
                continue;
            }
            source.addMethod(method(field.javaName(), "Sets {@code " + field.javaName() + "}.")
                    .addParameter(field.shape().javaType(), "value")
                    .addCode(
                            layout.root().shape() instanceof RecordShape record && record.validates()
                                    ? setThroughConstructor(record, field)
                                    : setInPlace(field))
                    .build());
            properties.setter(field.javaName()).ifPresent(source::addMethod);
        }
        source.addMethods(ElementEditWriter.methodsFor(layout));
        if (layout.root().isMutable()) {
            addLendingGetters(source);
        }
        source.addMethod(method("set", "Sets the whole value.")
                .addParameter(type, "value")
                .addStatement(FIND_ROW)
                .addCode(keepsTarget.build())
                .addCode(markChanged())
                .addStatement("columns.set(row, value)")
                .build());
        source.addMethod(
                method("setIfDifferent", "Sets the whole value unless it is equal, and returns whether it did.")
                        .returns(boolean.class)
                        .addParameter(type, "value")
                        .beginControlFlow("if ($L)", equalsTheValue())
                        .addStatement("return false")
                        .endControlFlow()
                        .addStatement("set(value)")
                        .addStatement("return true")
                        .build());
        return GeneratedClasses.file(origin, source.build());
    }

    private Expression getterOf(ColumnLayout.Part field) {
        RecordShape record = (RecordShape) layout.root().shape();
        return record.fields().get(layout.root().parts().indexOf(field)).getter();
    }

    // A Ref hands out copies of mutable objects. A Mut hands out the stored ones, and the column notes that as a write.
    private void addLendingGetters(TypeSpec.Builder source) {
        for (ColumnLayout.Part field : layout.root().parts()) {
            if (field.isMutable()) {
                source.addMethod(GeneratedClasses.override(field.javaName())
                        .addJavadoc("Returns {@code $L}. Changing it in place counts as a write.\n", field.javaName())
                        .returns(field.shape().javaType())
                        .addStatement(FIND_ROW)
                        .addCode(ColumnLayout.readForWriting(field, OWNER))
                        .build());
            }
        }
        source.addMethod(GeneratedClasses.override("get")
                .returns(type)
                .addStatement("return columns.getForWriting(columns.row(this))")
                .build());
    }

    // Kotlin has no data class without properties, so a tag's instances may differ by equals.
    private CodeBlock equalsTheValue() {
        return layout.root().shape() instanceof RecordShape record
                        && record.fields().isEmpty()
                ? CodeBlock.of("get().getClass().isInstance(value)")
                : CodeBlock.of("get().equals(value)$L", inTheSameOrder());
    }

    private CodeBlock inTheSameOrder() {
        return layout.root().keepsOrder()
                ? CodeBlock.of(
                        " && $T.typeOf($T.class).valueType().compare(get(), value) == 0", CoreNames.root("World"), type)
                : CodeBlock.of("");
    }

    private static List<Modifier> finalUnlessMutable(ColumnLayout.Part part) {
        return part.isMutable() ? List.of() : List.of(Modifier.FINAL);
    }

    private CodeBlock setInPlace(ColumnLayout.Part field) {
        // With one local, a setter has the 35 bytes and five words of frame that the JIT inlines without a profile.
        CodeBlock.Builder code =
                CodeBlock.builder().addStatement("$T columns = this.columns", CoreNames.columnsOf(type));
        if (field.shape().javaType().isPrimitive()) {
            return code.beginControlFlow("if (columns.isWatched(this))")
                    .addStatement("columns.markChanged(row$$)")
                    .endControlFlow()
                    .addStatement("columns.$L[row$$] = value", field.array())
                    .build();
        }
        code.addStatement(FIND_ROW);
        ColumnLayout.prepare(field, CodeBlock.of("value"), OWNER, code);
        ColumnLayout.store(field, OWNER, code.add(markChanged()));
        return code.build();
    }

    private CodeBlock setThroughConstructor(RecordShape record, ColumnLayout.Part field) {
        List<CodeBlock> arguments = layout.root().parts().stream()
                .map(each -> each.equals(field) ? CodeBlock.of("value") : CodeBlock.of("$L()", each.javaName()))
                .toList();
        return CodeBlock.builder()
                .addStatement("set($L)", record.construction().constructor().of(arguments))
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
                .addParameter(CoreNames.columnsOf(type), "columns");
    }

    private static MethodSpec.Builder method(String name, String javadoc) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).addJavadoc("$L\n", javadoc);
    }
}
