package dev.covey.ksp.internal.symbol;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the Kotlin that makes a data class from fields of which some are missing, and so null. Kotlin fixes at compile time which
 * arguments a call leaves out, and a default may depend on the arguments before it.
 */
final class DefaultsCode {
    // Keeps the function of allCombinations well under the JVM's 64 kB.
    private static final int MAX_ARGUMENTS = 2048;

    private final KspType type;
    private final List<KspField> fields;
    private final List<Integer> defaulted;

    DefaultsCode(KspType type, List<KspField> fields) {
        this.type = type;
        this.fields = fields;
        defaulted =
                places().filter(place -> fields.get(place).hasDefault()).boxed().toList();
    }

    /** Returns the places of the fields that have a default. */
    List<Integer> defaulted() {
        return defaulted;
    }

    List<String> statements(boolean validates) {
        boolean fits = Math.pow(2, defaulted.size()) * fields.size() <= MAX_ARGUMENTS;
        return validates && fits ? allCombinations() : oneByOne(validates);
    }

    /** One call for each set of missing fields, so that an {@code init} block sees only the final value. */
    private List<String> allCombinations() {
        List<String> lines = new ArrayList<>(List.of("var missing = 0"));
        for (int bit = 0; bit < defaulted.size(); bit++) {
            lines.add("if (fields[" + defaulted.get(bit) + "] == null) missing += " + (1 << bit));
        }
        lines.add("return when (missing) {");
        for (int mask = (1 << defaulted.size()) - 1; mask >= 0; mask--) {
            int missing = mask;
            IntStream given = places().filter(
                            place -> !defaulted.contains(place) || (missing >> defaulted.indexOf(place) & 1) == 0);
            lines.add("    " + (mask == 0 ? "else" : mask) + " -> " + construct(given, this::given));
        }
        lines.add("}");
        return lines;
    }

    /**
     * Reads each missing field from a value that has the same fields before it. An {@code init} block sees that value too, so it
     * gets the fields after it if they are all there.
     */
    private List<String> oneByOne(boolean validates) {
        List<String> lines = new ArrayList<>();
        places().filter(place -> !defaulted.contains(place))
                .forEach(place -> lines.add("val " + local(place) + " = " + given(place)));
        for (int missing : defaulted) {
            String field = "." + Bridge.quote(fields.get(missing).name());
            lines.add("val " + local(missing) + " = when {");
            lines.add("    fields[" + missing + "] != null -> " + given(missing));
            if (validates) {
                IntStream others = places().filter(place -> place != missing);
                lines.add("    fields.drop(" + (missing + 1) + ").all { it != null } -> "
                        + construct(others, place -> place < missing ? local(place) : given(place)) + field);
            }
            IntStream known = places().filter(place -> place < missing || !defaulted.contains(place));
            lines.add("    else -> " + construct(known, DefaultsCode::local) + field);
            lines.add("}");
        }
        lines.add("return " + construct(places(), DefaultsCode::local));
        return lines;
    }

    private String construct(IntStream given, IntFunction<String> value) {
        return given.mapToObj(place -> Bridge.quote(fields.get(place).name()) + " = " + value.apply(place))
                .collect(Collectors.joining(", ", type.kotlin() + "(", ")"));
    }

    private String given(int place) {
        KspField field = fields.get(place);
        String value = "fields[" + place + "]";
        return "(" + (field.isOptional() ? "(" + value + " as java.util.Optional<*>).orElse(null)" : value) + " as "
                + field.typeIn(type).kotlin() + ")";
    }

    private static String local(int place) {
        return "v" + place;
    }

    private IntStream places() {
        return IntStream.range(0, fields.size());
    }
}
