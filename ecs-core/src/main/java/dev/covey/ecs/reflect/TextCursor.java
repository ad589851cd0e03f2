package dev.covey.ecs.reflect;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;

/** Cuts text into words, punctuation and JSON strings, ignoring the space between them. */
final class TextCursor {
    private static final int MAX_QUOTED_BACK = 40;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final String text;
    private final String delimiters;
    private int at;

    TextCursor(String text, String delimiters) {
        this.text = text;
        this.delimiters = delimiters;
    }

    static InvalidDataException mismatch(String expected, String found) {
        String shown = found.length() > MAX_QUOTED_BACK ? found.substring(0, MAX_QUOTED_BACK) + "…" : found;
        return new InvalidDataException(
                "Expected " + expected + ", but found " + (found.isEmpty() ? "nothing" : Text.quote(shown)) + ".");
    }

    /** Returns the error for what comes next. */
    InvalidDataException mismatch(String expected) {
        return mismatch(expected, text.substring(at));
    }

    String word() {
        int start = at;
        while (at < text.length() && delimiters.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at).strip();
    }

    String quoted() {
        require('"');
        StringBuilder content = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '"') {
            char next = text.charAt(at++);
            content.append(next == '\\' ? escaped() : next);
        }
        require('"');
        return content.toString();
    }

    int position() {
        return at;
    }

    boolean isAt(char punctuation) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() && text.charAt(at) == punctuation;
    }

    boolean skip(char punctuation) {
        boolean present = isAt(punctuation);
        at += present ? 1 : 0;
        return present;
    }

    /** Skips a whole word, if it comes next. */
    boolean skip(String word) {
        int start = at;
        boolean present = word().equals(word);
        at = present ? at : start;
        return present;
    }

    void require(char punctuation) {
        if (!skip(punctuation)) {
            throw mismatch("'" + punctuation + "'");
        }
    }

    void requireEnd() {
        refuseCommaInNumber();
        if (!text.substring(at).isBlank()) {
            throw mismatch("the end of the value");
        }
    }

    /** Call it after a value that no bare number can follow. Many languages write a comma where Java has a point. */
    void refuseCommaInNumber() {
        if (isDigit(at - 1) && isDigit(at + 1) && text.charAt(at) == ',') {
            int start = at;
            while (isDigit(start - 1)) {
                start--;
            }
            throw mismatch("a number with no comma, such as 1.5 or 1500", text.substring(start));
        }
    }

    private boolean isDigit(int index) {
        return index >= 0 && index < text.length() && Character.isDigit(text.charAt(index));
    }

    private char escaped() {
        int simple = at < text.length() ? ESCAPES.indexOf(text.charAt(at)) : -1;
        if (simple >= 0) {
            at++;
            return ESCAPED.charAt(simple);
        }
        String unit = text.substring(at, Math.min(text.length(), at + 5));
        if (!unit.matches("u\\p{XDigit}{4}")) {
            throw mismatch("an escape such as \\n or \\u00e9", "\\" + unit);
        }
        at += unit.length();
        return (char) Integer.parseInt(unit.substring(1), 16);
    }
}
