package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the code that builds the library's description of shapes. */
final class ValueTypeCode {
    private static final ClassName RECORD_TYPE = Api.reflect("RecordType");

    private final NameAllocator names = new NameAllocator();
    private final Shapes shapes;
    private final IdentityHashMap<Shape.Struct, String> constants = new IdentityHashMap<>();

    ValueTypeCode(Shapes shapes) {
        this.shapes = shapes;
    }

    CodeBlock of(Shape shape) {
        if (shape instanceof Shape.Scalar scalar) {
            return CodeBlock.of("$T.$L", Api.reflect("ScalarType"), scalar.constant());
        } else if (shape instanceof Shape.Struct struct) {
            return CodeBlock.of("$L", constantOf(struct));
        } else if (shape instanceof Shape.Constants enumeration) {
            CodeBlock constantNames = enumeration.constantNames().stream()
                    .map(name -> CodeBlock.of("$S", name))
                    .collect(CodeBlock.joining(", "));
            return CodeBlock.of(
                    "new $T($S, $T.of($T.values()), $T.of($L))",
                    Api.reflect("EnumType"),
                    enumeration.name(),
                    List.class,
                    enumeration.javaType(),
                    List.class,
                    constantNames);
        } else if (shape instanceof Shape.Variants sealed) {
            return CodeBlock.of(
                    "new $T($S, $L)",
                    Api.reflect("SealedType"),
                    sealed.name(),
                    sealed.variants().stream().map(this::of).collect(CodeBlock.joining(", ")));
        } else if (shape instanceof Shape.Sequence sequence) {
            return CodeBlock.of("$T.$L($L)", Api.reflect("CollectionType"), sequence.factory(), of(sequence.element()));
        } else if (shape instanceof Shape.Mapping map) {
            return CodeBlock.of("new $T($L, $L)", Api.reflect("MapType"), of(map.key()), of(map.value()));
        } else if (shape instanceof Shape.Coded coded) {
            return CodeBlock.of("new $T($S, new $T())", Api.reflect("CodedType"), coded.name(), coded.codec());
        }
        return CodeBlock.of("$T.TYPE", Api.ENTITY);
    }

    /** Adds a constant for each record, and returns the statements that give them their fields. */
    CodeBlock declareRecords(TypeSpec.Builder owner) {
        CodeBlock.Builder definitions = CodeBlock.builder();
        for (Shape.Struct struct : shapes.structs()) {
            owner.addField(FieldSpec.builder(
                            RECORD_TYPE, constantOf(struct), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(declaration(struct))
                    .build());
            CodeBlock fields = struct.members.stream()
                    .map(member -> CodeBlock.of(
                            "\nnew $T($S, $L)", Api.reflect("Field"), member.stableName(), of(member.shape())))
                    .collect(CodeBlock.joining(","));
            definitions.addStatement("$L.define($L)", constantOf(struct), fields);
        }
        return definitions.build();
    }

    /** Returns a cast from {@code Object}, or nothing where the compiler would call it redundant. */
    static CodeBlock castTo(TypeName type) {
        return type.equals(ClassName.OBJECT) ? CodeBlock.of("") : CodeBlock.of("($T) ", type);
    }

    /** Returns an expression that describes a record by how to take it apart into these fields and put it together. */
    static CodeBlock recordType(TypeElement record, Map<String, TypeName> fields) {
        List<CodeBlock> parts = new ArrayList<>();
        List<CodeBlock> arguments = new ArrayList<>();
        fields.forEach((name, type) -> {
            parts.add(CodeBlock.of("value.$L()", name));
            arguments.add(CodeBlock.of("$Lfields[$L]", castTo(type), arguments.size()));
        });
        return CodeBlock.of(
                "$1T.of($2S, $3T.class,\nvalue -> new $4T[] {$5L},\nfields -> new $3T($6L))",
                RECORD_TYPE,
                Mirrors.stableName(record),
                ClassName.get(record),
                Object.class,
                CodeBlock.join(parts, ", "),
                CodeBlock.join(arguments, ", "));
    }

    private static CodeBlock declaration(Shape.Struct struct) {
        Map<String, TypeName> fields = new LinkedHashMap<>();
        struct.members.forEach(
                member -> fields.put(member.javaName(), member.shape().javaType()));
        CodeBlock.Builder code = CodeBlock.builder().add("$>$>$L", recordType(struct.element, fields));
        if (struct.defaultField != null) {
            code.add("\n.withDefault(() -> $T.$L)", struct.javaType(), struct.defaultField);
        }
        return code.add("$<$<").build();
    }

    private String constantOf(Shape.Struct struct) {
        return constants.computeIfAbsent(
                struct,
                unused -> names.newName(
                        struct.javaType()
                                        .simpleName()
                                        .replaceAll("([a-z])([A-Z])", "$1_$2")
                                        .toUpperCase(Locale.ROOT) + "_TYPE"));
    }
}
