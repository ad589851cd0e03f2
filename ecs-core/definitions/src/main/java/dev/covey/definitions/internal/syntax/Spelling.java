package dev.covey.definitions.internal.syntax;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;

/** Finds the valid name that is fewest edits from a wrong one. All its searches together do a bounded amount of work. */
public final class Spelling {
    private static final int MAX_COMPARED = 128;

    private long cellsLeft = 200_000_000;

    /** Returns a sentence with the nearest name, after a space, or nothing if there is none to offer. */
    public String hint(String wrong, Collection<String> valid) {
        String nearest = null;
        int fewest = Integer.MAX_VALUE;
        String typed = comparable(wrong);
        for (String name : valid) {
            cellsLeft -= (typed.length() + 1L) * (name.length() + 1);
            if (cellsLeft < 0) {
                return "";
            }
            int edits = distance(typed, comparable(name));
            if (edits < fewest) {
                fewest = edits;
                nearest = name;
            }
        }
        return nearest == null ? "" : " The nearest is " + ProblemList.quote(nearest) + ".";
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), MAX_COMPARED)).toLowerCase(Locale.ROOT);
    }

    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
