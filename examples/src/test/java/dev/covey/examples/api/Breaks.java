package dev.covey.examples.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds what would stop a game that was written against one listing from working with another. */
final class Breaks {
    private Breaks() {}

    static List<String> between(String baseline, String current) {
        Map<String, List<String>> now = parse(current);
        List<String> breaks = new ArrayList<>();
        parse(baseline).forEach((heading, promised) -> {
            List<String> kept = now.getOrDefault(heading, now.get(loosened(heading)));
            if (kept == null) {
                breaks.add(heading + " is gone or changed");
                return;
            }
            promised.stream()
                    .filter(line -> !kept.contains(line) && !kept.contains(loosened(line)))
                    .forEach(line -> breaks.add(heading + " lost " + line));
            if (!heading.startsWith("sealed ")) {
                kept.stream()
                        .filter(line -> mayDemandAMethod(line, heading) && !promised.contains(line))
                        .forEach(line -> breaks.add(heading + " now demands " + line));
            }
        });
        return breaks;
    }

    private static boolean mayDemandAMethod(String line, String heading) {
        return line.matches("(protected )?abstract .*")
                || (line.startsWith("is ") && heading.matches("(interface|abstract) .*"));
    }

    // A type or method may stop being final or abstract.
    private static String loosened(String line) {
        return line.replaceFirst("\\b(final|abstract) ", "");
    }

    private static Map<String, List<String>> parse(String listing) {
        Map<String, List<String>> entries = new LinkedHashMap<>();
        for (String entry : listing.split("\n\n")) {
            List<String> lines = entry.lines().map(String::strip).toList();
            entries.put(lines.get(0), lines.subList(1, lines.size()));
        }
        return entries;
    }
}
