package dev.covey.ecs.internal.type;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.spi.PlainType;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the label of a system set into the words under which its conditions are saved. A record's are those of its {@code toString} in a
 * plain build. That method prints the names of classes and fields, so generated code stands in for it.
 */
public final class SetLabels {
    private final Class<?> labelClass;
    private final List<PlainType.Printer> printers;

    private SetLabels(Class<?> labelClass, List<PlainType.Printer> printers) {
        this.labelClass = labelClass;
        this.printers = printers;
    }

    /** Returns words that are the same in every build, or throws if this one may have changed them. */
    public static String textOf(Object label) {
        if (label instanceof Enum<?>) {
            return label.toString();
        }
        PlainType plain = PlainTypes.stored(label.getClass());
        return label instanceof Record || !plain.printers().isEmpty()
                ? new SetLabels(label.getClass(), plain.printers()).print(label)
                : plain.name();
    }

    private String print(@Nullable Object value) {
        if (value == null || value instanceof Enum<?> || (value instanceof Comparable<?> && isOfJdk(value))) {
            return String.valueOf(value);
        } else if (value instanceof Collection<?> elements && isOfJdk(value)) {
            return elements.stream().map(this::print).collect(Collectors.joining(", ", "[", "]"));
        }
        for (PlainType.Printer printer : printers) {
            if (printer.type() == value.getClass()) {
                return Stream.of(printer.parts().apply(value)).map(this::print).collect(Collectors.joining());
            }
        }
        Class<?> printed = value instanceof Class<?> named ? named : value.getClass();
        if (UnlistedTypes.mayBeChanged(labelClass) || UnlistedTypes.mayBeChanged(printed)) {
            throw new ConfigurationException("The conditions of the system set " + labelClass.getName()
                    + " are saved under its label's text, and this build may have changed the text of its "
                    + value.getClass().getName() + ". Give the label only primitives, strings, enums, lists, and"
                    + " records that are not private and declare no toString.");
        }
        return value.toString();
    }

    // Android's own classes have a loader too, so that does not tell.
    private static boolean isOfJdk(Object value) {
        return value.getClass().getName().startsWith("java.");
    }
}
