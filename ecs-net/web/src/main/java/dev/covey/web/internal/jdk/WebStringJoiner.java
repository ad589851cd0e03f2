package dev.covey.web.internal.jdk;

import java.util.ArrayList;
import java.util.List;

/** Stands for {@code java.util.StringJoiner}. */
public final class WebStringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final List<String> parts = new ArrayList<>();

    public WebStringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public WebStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public WebStringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    @Override
    public String toString() {
        return prefix + String.join(delimiter, parts) + suffix;
    }
}
