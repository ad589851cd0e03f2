package dev.covey.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.Map;

/**
 * The declaration of an annotation that is kept at run time.
 *
 * @param members the type of each member that is a primitive or a string, and {@code Object} for each other one
 * @param defaults the default of each member that is a primitive or a string, and has one
 */
public record AnnotationDeclaration(SourceClass source, Map<String, TypeName> members, Map<String, Object> defaults) {}
