package dev.covey.ecs.spi;

import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Trait;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the source says of a class that is no data type, such as an enum of states or a plain resource. A shrinker cannot change it.
 *
 * @param name its stable name
 * @param traits those of {@code TRANSIENT}, {@code DERIVED} and {@code SHAREABLE} that it has or inherits
 * @param constantNames the stable names of an enum's constants
 * @param annotations those that are kept at run time
 * @param text for a record that labels a system set, what its implicit {@code toString} gives under the names in the source
 */
public record PlainType(
        String name,
        List<Trait> traits,
        List<String> constantNames,
        List<AnnotationValues> annotations,
        @Nullable Function<Object, String> text) {}
