package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import java.util.List;
import java.util.stream.Stream;

/** Shortens the game's names, which may be of any length. */
public final class Labels {
    private static final int MAX_LENGTH = 120;

    private Labels() {}

    static String cut(String text) {
        return cut(text, MAX_LENGTH);
    }

    public static String cut(String text, int maxLength) {
        return text.length() > maxLength ? text.substring(0, maxLength) + "…" : text;
    }

    /** Drops the packages from the names in a text, so that {@code state my.game.Menu} becomes {@code state Menu}. */
    static String of(String name) {
        return of(name, MAX_LENGTH);
    }

    static String of(String name, int maxLength) {
        StringBuilder label = new StringBuilder();
        int word = 0;
        for (int i = 0; i < name.length() && label.length() <= maxLength; i++) {
            char unit = name.charAt(i);
            if (unit == '.' && word < label.length() && Character.isLowerCase(label.charAt(word))) {
                label.setLength(word);
            } else {
                label.append(unit);
                word = Character.isJavaIdentifierPart(unit) ? word : label.length();
            }
        }
        return cut(label.toString(), maxLength);
    }

    /** Returns the labels of the first few columns, and an ellipsis if there are more. */
    static List<String> of(List<ColumnView> columns, int limit) {
        Stream<String> first = columns.stream().limit(limit).map(column -> of(column.name()));
        return Stream.concat(first, columns.size() > limit ? Stream.of("…") : Stream.empty())
                .toList();
    }
}
