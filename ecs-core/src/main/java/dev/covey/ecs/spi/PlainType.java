package dev.covey.ecs.spi;

import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Trait;
import java.util.List;
import java.util.function.Function;

/**
 * What the source says of a class that is no data type, such as an enum of states or a plain resource. A shrinker cannot change it.
 *
 * @param name its stable name
 * @param traits those of {@code TRANSIENT}, {@code DERIVED} and {@code SHAREABLE} that it has or inherits
 * @param constantNames the stable names of an enum's constants
 * @param annotations those that are kept at run time
 * @param printers for a record that labels a system set, how it prints, and the records that it may hold
 */
public record PlainType(
        String name,
        List<Trait> traits,
        List<String> constantNames,
        List<AnnotationValues> annotations,
        List<Printer> printers) {
    /**
     * Stands in for a record's {@code toString}, with the names in the source.
     *
     * @param type the record's class
     * @param parts gives the words and the fields' values whose texts, joined, are the record's
     */
    public record Printer(Class<?> type, Function<Object, Object[]> parts) {}
}
