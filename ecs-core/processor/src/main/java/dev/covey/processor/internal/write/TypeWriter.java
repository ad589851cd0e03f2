package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.CodedShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/**
 * Writes the classes of a data type: {@code X_Type}, with its description and its column, and its views if it has any. {@code X_Type}
 * itself is each function that the description needs, since lambdas would be most of the time that a game takes to start.
 */
public final class TypeWriter {
    private static final String SELF = "CODE";
    private static final CodeBlock TRUE = CodeBlock.of("true");
    private static final CodeBlock FALSE = CodeBlock.of("false");

    private final DataDeclaration data;
    private final ClassName type;
    private final ValueTypeCode valueTypes;

    private TypeWriter(DataDeclaration data) {
        this.data = data;
        type = data.type().name();
        valueTypes = new ValueTypeCode(data.records());
    }

    public static List<JavaFile> write(DataDeclaration data) {
        List<JavaFile> files = new ArrayList<>(List.of(new TypeWriter(data).typeClass()));
        data.views().map(shape -> new ViewWriter(data.source(), shape)).ifPresent(views -> {
            files.add(views.ref());
            if (data.type().isMutable()) {
                files.add(views.mut(data.type().is(Marker.LINK)));
            }
        });
        return files;
    }

    private JavaFile typeClass() {
        String javadoc = "Describes and stores {@link $T}. For the library's use.";
        // Systems in other packages name the columns behind their views. All else is reached through the registry.
        TypeSpec.Builder source = data.views().isPresent()
                ? GeneratedClasses.classFor(data.source(), "_Type", javadoc)
                : GeneratedClasses.hiddenClassFor(data.source(), "_Type", javadoc);
        source.addModifiers(Modifier.FINAL).addMethod(GeneratedClasses.noInstances());
        boolean handwritten = data.type().is(Marker.HANDWRITTEN);
        if (!handwritten) {
            ClassName self = CoreNames.companion(type, "_Type");
            source.addField(FieldSpec.builder(self, SELF, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", self)
                    .build());
        }
        List<RecordShape> own =
                !handwritten && data.shape() instanceof RecordShape record ? List.of(record) : List.of();
        CodeBlock.Builder initialiser = valueTypes.declareRecords(source, own, SELF).toBuilder();
        if (handwritten && !data.annotations().isEmpty()) {
            initialiser.addStatement("$T.HANDLE.type()$L", type, annotations());
        }
        initialiser.add(
                RegistryWriter.register(source, type, handwritten ? CodeBlock.of("$T.HANDLE", type) : handle(source)));
        source.addStaticBlock(initialiser.build());
        data.columns()
                .ifPresent(
                        shape -> source.addType(new ColumnWriter(type, shape).write(data.role() == DataRole.MESSAGE)));
        return GeneratedClasses.file(data.source(), source.build());
    }

    private CodeBlock handle(TypeSpec.Builder source) {
        CodeBlock required = data.requiredBy(data.type()).stream()
                .map(other -> CodeBlock.of("$T.class", other.name()))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of(
                "new $T<$T>(\nnew $T<>($T.class, $L, $L)$L,\n$L,\n$L,\n$T.of($L))",
                CoreNames.spi("TypeHandle"),
                type,
                CoreNames.reflect("DataType"),
                type,
                valueTypes.of(data.shape()),
                traits(),
                annotations(),
                addColumnFactory(source),
                addStoredTest(source),
                List.class,
                required);
    }

    private String addColumnFactory(TypeSpec.Builder source) {
        if (data.columns().isEmpty()) {
            return "null";
        }
        TypeName column = ParameterizedTypeName.get(CoreNames.COLUMN, type);
        source.addSuperinterface(
                        ParameterizedTypeName.get(ClassName.get(Function.class), CoreNames.spi("ColumnHost"), column))
                .addMethod(GeneratedClasses.override("apply")
                        .returns(column)
                        .addParameter(CoreNames.spi("ColumnHost"), "host")
                        .addStatement("return new $T(host)", CoreNames.columnsOf(type))
                        .build());
        return SELF;
    }

    private String addStoredTest(TypeSpec.Builder source) {
        CodeBlock test = isStored();
        if (test.equals(TRUE)) {
            return "null";
        }
        source.addSuperinterface(ParameterizedTypeName.get(ClassName.get(Predicate.class), type))
                .addMethod(GeneratedClasses.override("test")
                        .returns(boolean.class)
                        .addParameter(type, "value")
                        .addStatement("return $L", test)
                        .build());
        return SELF;
    }

    // A type whose values are a record has that record's annotations.
    private CodeBlock annotations() {
        return AnnotationCode.withAnnotations(data.shape() instanceof RecordShape ? List.of() : data.annotations());
    }

    private CodeBlock traits() {
        GameClass marked = data.type();
        Map<String, Boolean> traits = new LinkedHashMap<>();
        traits.put(data.role().name(), true);
        traits.put("TRANSIENT", marked.is(Marker.TRANSIENT));
        traits.put("DERIVED", marked.is(Marker.DERIVED));
        traits.put("SHAREABLE", marked.is(Marker.SHAREABLE));
        traits.put("SPARSE", data.role() == DataRole.COMPONENT && marked.isSparse());
        traits.put("VALIDATED", data.records().stream().anyMatch(RecordShape::validates));
        traits.put("IMMUTABLE", !marked.isMutable());
        traits.put("RELATIONSHIP", marked.is(Marker.RELATIONSHIP) || marked.is(Marker.LINK));
        traits.put("DESPAWN_WITH_TARGET", marked.is(Marker.DESPAWN_WITH_TARGET) || marked.is(Marker.LINK));
        traits.put("LINK", marked.is(Marker.LINK));
        traits.put("SYMMETRIC", marked.is(Marker.SYMMETRIC));
        traits.put("ONE_TO_ONE", marked.is(Marker.ONE_TO_ONE));
        traits.values().removeIf(present -> !present);
        return traits.keySet().stream()
                .map(trait -> CodeBlock.of("$T.$L", CoreNames.reflect("Trait"), trait))
                .collect(CodeBlock.joining(", "));
    }

    /** Returns a test that a value can be stored as it is. False is always safe, and only costs a copy. */
    private CodeBlock isStored() {
        if (!(data.shape() instanceof RecordShape record)) {
            return data.shape() instanceof CodedShape ? FALSE : TRUE;
        }
        List<CodeBlock> checks = new ArrayList<>();
        if (!addNullChecks(record, CodeBlock.of("value"), checks)) {
            return FALSE;
        }
        return checks.isEmpty() ? TRUE : CodeBlock.join(checks, " && ");
    }

    /** Returns false if null checks are not enough, because some part has to be copied. */
    private static boolean addNullChecks(RecordShape record, CodeBlock owner, List<CodeBlock> checks) {
        for (FieldShape member : record.fields()) {
            ValueShape shape = member.shape();
            CodeBlock value = member.getter().of(owner);
            if (!shape.javaType().isPrimitive()) {
                checks.add(CodeBlock.of("$L != null", value));
            }
            boolean immutable = shape instanceof ScalarShape
                    || shape instanceof EnumShape
                    || shape instanceof EntityShape
                    || (shape instanceof StandardShape standard && standard.isAlwaysStored());
            if (!immutable && !(shape instanceof RecordShape inner && addNullChecks(inner, value, checks))) {
                return false;
            }
        }
        return true;
    }
}
