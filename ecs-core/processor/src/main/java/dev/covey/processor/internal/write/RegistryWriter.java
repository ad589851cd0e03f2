package dev.covey.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import javax.lang.model.element.Modifier;

/**
 * Enters an {@code X_Type} in the registry. Its nested {@code Entry_} is what a services file lists. That class is public whatever
 * {@code X} is, and so small that making it binds nothing.
 */
public final class RegistryWriter {
    public static final String ENTRY = "Entry_";

    private static final String BINDING = "BINDING$";

    private RegistryWriter() {}

    /** Adds the entry to a type's companion, and returns the statement with which its static block registers the binding. */
    static CodeBlock register(TypeSpec.Builder companion, ClassName type, CodeBlock binding) {
        companion
                .addField(Object.class, BINDING, Modifier.STATIC, Modifier.FINAL)
                .addType(TypeSpec.classBuilder(ENTRY)
                        .addJavadoc("For the registry.\n")
                        .addAnnotation(AnnotationSpec.builder(CoreNames.REGISTERED)
                                .addMember("value", "$S", type.reflectionName())
                                .build())
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .superclass(CoreNames.REGISTRY_ENTRY)
                        .addMethod(MethodSpec.constructorBuilder()
                                .addJavadoc("For the service loader.\n")
                                .addModifiers(Modifier.PUBLIC)
                                .addStatement("super($T.class)", type)
                                .build())
                        .addMethod(GeneratedClasses.override("binding")
                                .returns(Object.class)
                                .addStatement("return $N", BINDING)
                                .build())
                        .build());
        return CodeBlock.builder()
                .addStatement(
                        "$N = $T.register($L, $T.class, $L)",
                        BINDING,
                        CoreNames.GENERATED,
                        CoreNames.SPI_VERSION,
                        type,
                        binding)
                .build();
    }
}
