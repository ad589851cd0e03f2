package dev.covey.net.internal.base;

/** Makes text that a peer may have written safe for one line of a log. */
public final class Text {
    private static final int MAX_CHARS = 500;

    private Text() {}

    /** Returns the text cut to a readable length, with "?" for all that could end a line or steer a terminal. */
    public static String printable(String text) {
        String cut = text.length() > MAX_CHARS ? text.substring(0, MAX_CHARS) + "..." : text;
        return cut.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
    }
}
