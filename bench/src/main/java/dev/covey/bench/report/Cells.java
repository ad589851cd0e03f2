package dev.covey.bench.report;

import java.util.List;
import java.util.Locale;

/** The pieces of a Markdown table. */
final class Cells {
    private Cells() {}

    static String row(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    /** Returns a ratio, in bold if it is above the limit. Nothing is above NaN. */
    static String ratio(double share, double limit) {
        return (share > limit ? "**%s**" : "%s").formatted(Measurement.rounded(share));
    }

    static String limit(double limit) {
        return Double.isNaN(limit) ? "" : Measurement.rounded(limit);
    }

    static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }

    static String library(String with) {
        return switch (with) {
            case "artemis", "artemis-crowded" -> "Artemis-odb";
            case "dominion" -> "Dominion";
            case "ashley" -> "Ashley";
            case "arrays" -> "bare arrays";
            case "covey-tenth" -> "the same among 10,000";
            default -> throw new IllegalArgumentException("contender=" + with);
        };
    }
}
