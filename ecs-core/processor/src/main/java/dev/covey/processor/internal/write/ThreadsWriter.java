package dev.covey.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes why the systems of a class must stay on the caller's thread.
 *
 * <p>Gradle does not recompile a class when a helper of its helpers changes. So if there are such, the reasons go into
 * {@code X_Threads}, which names them, and which Gradle therefore has written anew from the class file of {@code X}. That
 * must not happen to {@code XSystems}, as a class file does not show every annotation of a parameter.
 *
 * <p>KSP sees no bodies, so its {@code XSystems} always ask that class, which the Java processor then writes.
 */
public final class ThreadsWriter {
    /** How the name of the class with the reasons ends. */
    public static final String SUFFIX = "_Threads";

    /** The method that {@code XSystems} has if, and only if, it needs that class. */
    public static final String LOOKUP = "callerThreadReason$";

    private final ThreadReasons reasons;
    private final SourceClass owner;

    public ThreadsWriter(ThreadReasons reasons) {
        this.reasons = reasons;
        owner = reasons.source();
    }

    boolean needsOwnClass() {
        return reasons.isDeferred() || !reasons.helpers().isEmpty();
    }

    /** Returns an expression for a system's reason, which is null if it has none. */
    CodeBlock reasonOf(String system) {
        return needsOwnClass()
                ? CodeBlock.of("$L($S)", LOOKUP, system)
                : CodeBlock.of("$S", reasons.bySystem().get(system));
    }

    /** Returns the method through which {@code XSystems} asks the class. */
    MethodSpec lookup() {
        ClassName threads = CoreNames.companion(owner.name(), SUFFIX);
        return reasonMethod(LOOKUP)
                .addModifiers(Modifier.PRIVATE)
                // javac shows this line if the class is missing.
                .addCode(
                        "return $T.reasonOf(system);$L\n",
                        threads,
                        reasons.isDeferred() ? " // Not found? Add ecs-processor as an annotationProcessor." : "")
                .build();
    }

    public JavaFile write() {
        MethodSpec.Builder reasonOf = reasonMethod("reasonOf").beginControlFlow("return switch (system)");
        reasons.bySystem().forEach((name, reason) -> reasonOf.addStatement("case $S -> $S", name, reason));
        reasonOf.addStatement("default -> null").addCode("$<};\n");
        // Under KSP there may be no class of the owner's name, and every edit has the reasons written anew.
        CodeBlock classes = Stream.concat(Stream.of(owner.name()), reasons.helpers().stream())
                .filter(helper -> !reasons.isDeferred())
                .map(helper -> CodeBlock.of("$T.class", helper))
                .collect(CodeBlock.joining(", "));
        MethodSpec dependencies = MethodSpec.methodBuilder("helpers")
                .addJavadoc("Tells an incremental build what the reasons depend on.\n")
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S, $S}", "auxiliaryclass", "removal", "unused")
                        .build())
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(Object[].class)
                .addStatement("return new $T[] {$L}", Object.class, classes)
                .build();
        TypeSpec source = GeneratedClasses.hiddenClassFor(
                        owner, SUFFIX, "Why systems of {@link $T} stay on the caller's thread.")
                .addModifiers(Modifier.FINAL)
                .addMethod(GeneratedClasses.noInstances())
                .addMethod(reasonOf.build())
                .addMethod(dependencies)
                .build();
        return GeneratedClasses.file(owner, source);
    }

    private static MethodSpec.Builder reasonMethod(String name) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.STATIC)
                .addParameter(String.class, "system")
                .returns(String.class);
    }
}
