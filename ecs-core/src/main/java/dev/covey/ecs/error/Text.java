package dev.covey.ecs.error;

import dev.covey.ecs.platform.Hex;

/** Makes text from a game, a file or a peer safe to print on one line. */
public final class Text {
    private Text() {}

    /** Returns the text as a JSON string. */
    public static String quote(String text) {
        return '"' + printable(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** Does what {@link #printable(String)} does, to no more than the first {@code maxLength} characters. */
    public static String printable(String text, int maxLength) {
        return text.length() > maxLength ? printable(text.substring(0, maxLength)) + "..." : printable(text);
    }

    /** Escapes whatever could end a line, steer a terminal or reorder the text around it. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            switch (Character.getType(unit)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> out.append("\\u").append(Hex.of(unit));
                default -> out.append(unit);
            }
        }
        return out.toString();
    }
}
