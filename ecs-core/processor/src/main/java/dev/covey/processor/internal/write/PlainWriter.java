package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.AnnotationDeclaration;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.PlainDeclaration;
import dev.covey.processor.internal.model.PlainDeclaration.PrintedRecord;
import dev.covey.processor.internal.model.SourceClass;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the {@code X_Type} of a class or annotation that is no data type. It holds what the source says, as constants. */
public final class PlainWriter {
    private PlainWriter() {}

    public static JavaFile write(PlainDeclaration plain) {
        return file(
                plain.source(),
                CodeBlock.of(
                        "new $T(\n$S,\n$L,\n$L,\n$L,\n$L)",
                        CoreNames.spi("PlainType"),
                        plain.name(),
                        list(Stream.of(Marker.TRANSIENT, Marker.DERIVED, Marker.SHAREABLE)
                                .filter(plain.type()::is)
                                .map(trait -> CodeBlock.of("$T.$L", CoreNames.reflect("Trait"), trait))),
                        AnnotationCode.literal(plain.constantNames()),
                        AnnotationCode.literal(plain.annotations()),
                        list(plain.printed().stream().map(PlainWriter::printer))));
    }

    public static JavaFile write(AnnotationDeclaration annotation) {
        return file(
                annotation.source(),
                CodeBlock.of(
                        "new $T(\n$S,\n$L,\n$L)",
                        CoreNames.reflect("AnnotationType"),
                        annotation.source().name().reflectionName(),
                        map(annotation.members(), member -> CodeBlock.of("$T.class", member)),
                        map(annotation.defaults(), AnnotationCode::literal)));
    }

    private static JavaFile file(SourceClass origin, CodeBlock binding) {
        TypeSpec.Builder source = GeneratedClasses.hiddenClassFor(
                        origin, "_Type", "Describes {@link $T}. For the library's use.")
                .addModifiers(Modifier.FINAL)
                .addMethod(GeneratedClasses.noInstances());
        source.addStaticBlock(RegistryWriter.register(source, origin.name(), binding));
        return GeneratedClasses.file(origin, source.build());
    }

    private static CodeBlock printer(PrintedRecord record) {
        return CodeBlock.of(
                "\nnew $T($T.class, value -> new $T[] {$L})",
                CoreNames.spi("PlainType").nestedClass("Printer"),
                record.type(),
                Object.class,
                record.fields().map(fields -> parts(record.type(), fields)).orElse(CodeBlock.of("value.toString()")));
    }

    /** Returns the words and values that the JDK prints for a record. */
    private static CodeBlock parts(ClassName record, Map<String, String> fields) {
        CodeBlock.Builder code = CodeBlock.builder().add("$S", record.simpleName() + "[");
        String separator = "";
        for (Map.Entry<String, String> field : fields.entrySet()) {
            code.add(", $S, (($T) value).$L()", separator + field.getKey() + "=", record, field.getValue());
            separator = ", ";
        }
        return code.add(", $S", "]").build();
    }

    private static CodeBlock list(Stream<CodeBlock> elements) {
        return CodeBlock.of("$T.of($L)", List.class, elements.collect(CodeBlock.joining(", ")));
    }

    private static <V> CodeBlock map(Map<String, V> entries, Function<V, CodeBlock> code) {
        return CodeBlock.of(
                "$T.ofEntries($L)",
                Map.class,
                new TreeMap<>(entries)
                        .entrySet().stream()
                                .map(entry -> CodeBlock.of(
                                        "$T.entry($S, $L)", Map.class, entry.getKey(), code.apply(entry.getValue())))
                                .collect(CodeBlock.joining(", ")));
    }
}
