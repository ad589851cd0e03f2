package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.Construction;
import dev.covey.processor.internal.model.Container;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.BundleShape;
import dev.covey.processor.internal.model.ValueShape.CodedShape;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.MapShape;
import dev.covey.processor.internal.model.ValueShape.OpaqueShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.SealedShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Writes the code that builds the library's description of shapes, for one generated class. Records may refer to each other, so
 * each is first declared as a constant, and gets its fields in the class's static block.
 */
final class ValueTypeCode {
    private static final ClassName RECORD_TYPE = CoreNames.reflect("RecordType");

    private final NameAllocator names = new NameAllocator();
    private final List<RecordShape> records;
    private final IdentityHashMap<RecordShape, String> constants = new IdentityHashMap<>();

    ValueTypeCode(List<RecordShape> records) {
        this.records = records;
    }

    CodeBlock of(ValueShape shape) {
        if (shape instanceof ScalarShape scalar) {
            return CodeBlock.of("$T.$L", CoreNames.reflect("ScalarType"), scalar.constant());
        } else if (shape instanceof StandardShape standard) {
            return CodeBlock.of("$T.$L", CoreNames.reflect("StandardType"), standard.constant());
        } else if (shape instanceof RecordShape record) {
            return CodeBlock.of("$L", constantOf(record));
        } else if (shape instanceof EnumShape enumeration) {
            CodeBlock constantNames = enumeration.constantNames().stream()
                    .map(name -> CodeBlock.of("$S", name))
                    .collect(CodeBlock.joining(", "));
            return CodeBlock.of(
                    "new $T($S, $T.of($T.values()), $T.of($L))$L",
                    CoreNames.reflect("EnumType"),
                    enumeration.name(),
                    List.class,
                    enumeration.javaType(),
                    List.class,
                    constantNames,
                    enumeration
                            .markedDefault()
                            .map(value -> CodeBlock.of(".withDefault($L)", value))
                            .orElse(CodeBlock.of("")));
        } else if (shape instanceof SealedShape sealed) {
            return CodeBlock.of(
                    "new $T($S, $L)",
                    CoreNames.reflect("SealedType"),
                    sealed.name(),
                    sealed.variants().stream().map(this::of).collect(CodeBlock.joining(", ")));
        } else if (shape instanceof CollectionShape sequence) {
            return CodeBlock.of(
                    "$T.$L($L)",
                    CoreNames.reflect("CollectionType"),
                    sequence.container().factory(),
                    of(sequence.element()));
        } else if (shape instanceof MapShape map) {
            ClassName mapType = CoreNames.reflect("MapType");
            CodeBlock parts = CodeBlock.of("$L, $L", of(map.key()), of(map.value()));
            return map.container() == Container.MAP
                    ? CodeBlock.of("new $T($L)", mapType, parts)
                    : CodeBlock.of("$T.$L($L)", mapType, map.container().factory(), parts);
        } else if (shape instanceof CodedShape coded) {
            return CodeBlock.of("new $T($S, $L)", CoreNames.reflect("CodedType"), coded.name(), coded.codec());
        } else if (shape instanceof OpaqueShape opaque) {
            return CodeBlock.of("new $T($S)", CoreNames.reflect("OpaqueType"), opaque.name());
        } else if (shape instanceof BundleShape bundle) {
            return CodeBlock.of(
                    "$L.define($L)",
                    recordType(bundle.javaType(), bundle.name(), bundle.constructor(), bundle.fields()),
                    fields(bundle.fields()));
        }
        return CodeBlock.of("$T.TYPE", CoreNames.ENTITY);
    }

    /** Adds a constant for each record, and returns the statements that give them their fields. */
    CodeBlock declareRecords(TypeSpec.Builder owner) {
        return declareRecords(owner, List.of(), "");
    }

    /** Does the same, where the constant {@code self} holds an instance of the owner that takes apart the record in {@code own}, if any. */
    CodeBlock declareRecords(TypeSpec.Builder owner, List<RecordShape> own, String self) {
        CodeBlock.Builder definitions = CodeBlock.builder();
        for (RecordShape record : records) {
            owner.addField(FieldSpec.builder(
                            RECORD_TYPE, constantOf(record), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(declaration(
                            record,
                            own.stream().anyMatch(each -> each == record)
                                    ? recordTypeOf(record, owner, self)
                                    : recordType(
                                            record.javaType(),
                                            record.name(),
                                            record.construction().constructor(),
                                            record.fields())))
                    .build());
            definitions.addStatement("$L.define($L)", constantOf(record), fields(record.fields()));
        }
        return definitions.build();
    }

    /** Returns a cast from {@code Object}, or nothing where the compiler would call it redundant. */
    static CodeBlock castTo(TypeName type) {
        return type.equals(ClassName.OBJECT) ? CodeBlock.of("") : CodeBlock.of("($T) ", type);
    }

    private CodeBlock fields(List<FieldShape> fields) {
        return fields.stream()
                .map(field -> CodeBlock.of(
                        "\nnew $T($S, $L)$L",
                        CoreNames.reflect("Field"),
                        field.stableName(),
                        of(field.shape()),
                        AnnotationCode.withAnnotations(field.annotations())))
                .collect(CodeBlock.joining(","));
    }

    /** Returns an expression that describes a record by how to take it apart into these fields and put it together. */
    private static CodeBlock recordType(TypeName type, String name, Expression constructor, List<FieldShape> fields) {
        return CodeBlock.of(
                "$T.of($S, $T.class,\nvalue -> $L,\nfields -> $L)",
                RECORD_TYPE,
                name,
                type instanceof ParameterizedTypeName generic ? generic.rawType() : type,
                takeApart(fields),
                putTogether(constructor, fields));
    }

    /** Does what {@link #recordType} does, by giving the methods to the owner. */
    private static CodeBlock recordTypeOf(RecordShape record, TypeSpec.Builder owner, String self) {
        ClassName type = record.rawType();
        owner.addSuperinterface(ParameterizedTypeName.get(RECORD_TYPE.nestedClass("Code"), type))
                .addMethod(GeneratedClasses.override("deconstruct")
                        .returns(Object[].class)
                        .addParameter(type, "value")
                        .addStatement("return $L", takeApart(record.fields()))
                        .build())
                .addMethod(GeneratedClasses.override("construct")
                        .returns(type)
                        .addParameter(Object[].class, "fields")
                        .addStatement(
                                "return $L", putTogether(record.construction().constructor(), record.fields()))
                        .build());
        return CodeBlock.of("$T.of($S, $T.class, $L)", RECORD_TYPE, record.name(), type, self);
    }

    private static CodeBlock takeApart(List<FieldShape> fields) {
        return CodeBlock.of(
                "new $T[] {$L}",
                Object.class,
                fields.stream()
                        .map(field -> field.getter().of(CodeBlock.of("value")))
                        .collect(CodeBlock.joining(", ")));
    }

    private static CodeBlock putTogether(Expression constructor, List<FieldShape> fields) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (FieldShape field : fields) {
            arguments.add(CodeBlock.of("$Lfields[$L]", castTo(field.shape().javaType()), arguments.size()));
        }
        return constructor.of(arguments);
    }

    private static CodeBlock declaration(RecordShape record, CodeBlock recordType) {
        CodeBlock.Builder code = CodeBlock.builder().add("$>$>$L", recordType);
        Construction construction = record.construction();
        construction.markedDefault().ifPresent(value -> code.add("\n.withDefault(() -> $L)", value));
        construction
                .fieldDefaults()
                .ifPresent(defaults -> code.add(
                        "\n.withFieldDefaults(fields -> $L, $L)",
                        defaults.completion().of(CodeBlock.of("fields")),
                        defaults.places().stream().map(String::valueOf).collect(Collectors.joining(", "))));
        code.add(record.isGeneric() ? ".generic()" : "");
        return code.add("$L$<$<", AnnotationCode.withAnnotations(record.annotations()))
                .build();
    }

    private String constantOf(RecordShape record) {
        return constants.computeIfAbsent(
                record,
                unused -> names.newName(
                        record.rawType()
                                        .simpleName()
                                        .replaceAll("([a-z])([A-Z])", "$1_$2")
                                        .toUpperCase(Locale.ROOT) + "_TYPE"));
    }
}
