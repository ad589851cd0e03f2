package dev.covey.definitions.internal.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file. A scalar keeps its text as it was typed, and the field that it is read into decides what it means. So {@code 1}
 * is a float where one is wanted, and YAML's {@code no} and {@code 1.10} stay what they are in a string.
 */
public sealed interface TextNode {
    TextPlace place();

    /** Returns the same value in another place, as an alias does. */
    TextNode at(TextPlace other);

    /** Returns what it is, for an error. */
    String describe();

    /** {@code null}, or a YAML key with nothing after it. */
    record Empty(TextPlace place) implements TextNode {
        @Override
        public TextNode at(TextPlace other) {
            return new Empty(other);
        }

        @Override
        public String describe() {
            return "no value";
        }
    }

    record Scalar(TextPlace place, String text) implements TextNode {
        /** Returns it as a boolean, if it is one. */
        public @Nullable Boolean truth() {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "true", "yes", "on" -> true;
                case "false", "no", "off" -> false;
                default -> null;
            };
        }

        @Override
        public TextNode at(TextPlace other) {
            return new Scalar(other, text);
        }

        @Override
        public String describe() {
            return ProblemList.quote(text);
        }
    }

    record Sequence(TextPlace place, List<TextNode> items) implements TextNode {
        @Override
        public TextNode at(TextPlace other) {
            return new Sequence(other, items);
        }

        @Override
        public String describe() {
            return "a list";
        }
    }

    /** An object, whose members are in the order of the file. */
    record Members(TextPlace place, Map<String, TextNode> byKey) implements TextNode {
        @Override
        public TextNode at(TextPlace other) {
            return new Members(other, byKey);
        }

        @Override
        public String describe() {
            return "an object";
        }
    }
}
