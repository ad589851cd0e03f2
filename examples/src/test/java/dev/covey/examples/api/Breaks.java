package dev.covey.examples.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds what would stop a game that was written against one listing from working with another. */
final class Breaks {
    private static final Pattern TYPE = Pattern.compile("[\\w.]*?\\.([A-Z][\\w.]*)");
    private static final Pattern MEMBER = Pattern.compile("(\\w+)(?:\\(| =|$)");

    private Breaks() {}

    /** Returns the breaks that a changelog does not name, as {@code `Type.member`} or, for a whole type, {@code `Type`}. */
    static List<String> unannounced(String baseline, String current, String changelog) {
        return between(baseline, current).stream()
                .filter(found -> !found.split(" (lost|now demands) ")[0].contains(".spi."))
                .filter(found -> !Pattern.compile("`" + Pattern.quote(nameOf(found)) + "[`(]")
                        .matcher(changelog)
                        .find())
                .map(found -> found + ": name `" + nameOf(found) + "` in CHANGELOG.md")
                .toList();
    }

    static List<String> between(String baseline, String current) {
        Map<String, List<String>> now = parse(current);
        List<String> breaks = new ArrayList<>();
        parse(baseline).forEach((heading, promised) -> {
            List<String> asInterface = now.get(heading.replaceFirst("^(static )?(final|sealed) class ", "interface "));
            if (!now.containsKey(heading) && asInterface != null) {
                // No game could extend the class, so the interface only has to keep what could be called.
                promised.stream()
                        .filter(line -> asInterface.stream()
                                .noneMatch(kept -> callable(kept).equals(callable(line))))
                        .forEach(line -> breaks.add(heading + " lost " + line));
                return;
            }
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

    private static String nameOf(String found) {
        String[] parts = found.split(" (lost|now demands) ");
        String type = TYPE.matcher(parts[0]).results().findFirst().orElseThrow().group(1);
        if (parts.length == 1 || parts[1].matches("(is|goes on|kept in) .*")) {
            return type;
        }
        return type + "."
                + MEMBER.matcher(parts[1]).results().findFirst().orElseThrow().group(1);
    }

    private static boolean mayDemandAMethod(String line, String heading) {
        return line.matches("(protected )?abstract .*")
                || (line.startsWith("is ") && heading.matches("(interface|abstract) .*"));
    }

    private static String callable(String line) {
        return line.replaceFirst("^(abstract|default) ", "");
    }

    // A type or method may stop being final or abstract.
    private static String loosened(String line) {
        return line.replaceFirst("\\b(final|abstract) ", "");
    }

    private static Map<String, List<String>> parse(String listing) {
        Map<String, List<String>> entries = new LinkedHashMap<>();
        for (String entry : listing.split("\n\n")) {
            List<String> lines = entry.lines().map(String::strip).toList();
            if (!lines.isEmpty()) { // A new artifact starts with an empty baseline.
                entries.put(lines.get(0), lines.subList(1, lines.size()));
            }
        }
        return entries;
    }
}
