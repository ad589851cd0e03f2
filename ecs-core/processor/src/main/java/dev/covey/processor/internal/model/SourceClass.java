package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A class beside which code is generated.
 *
 * @param isPublic whether it and all that encloses it are public
 * @param unnamedPackageTypes its neighbours, if it is in the unnamed package. They have no longer name, so no import may hide one.
 */
public record SourceClass(
        ClassName name, boolean isPublic, List<String> unnamedPackageTypes, SourceLocation location) {}
