package dev.covey.processor.internal.model;

import com.palantir.javapoet.CodeBlock;
import java.util.Optional;

/**
 * How the values of a record are made.
 *
 * @param constructor takes every field
 * @param validates whether the constructor may refuse or alter values, so that every write must go through it
 * @param markedDefault the value that has {@code @Default}
 * @param fieldDefaults the defaults of the constructor's parameters, which serve if no value is marked
 */
public record Construction(
        Expression constructor,
        boolean validates,
        Optional<CodeBlock> markedDefault,
        Optional<FieldDefaults> fieldDefaults) {}
