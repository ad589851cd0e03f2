package dev.covey.ksp.internal.symbol;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * What is kept of a source file for the Java processor.
 *
 * @param name a name for it, in its package, that no other file is likely to have
 * @param kotlinClasses the qualified names of its top-level classes, unless it is Java
 * @param suppressed what in it has {@code @Suppress("covey:determinism")}, as core's {@code Suppressions} reads that
 */
public record SourceFile(
        String path, ClassName name, String text, List<String> kotlinClasses, List<String> suppressed) {}
