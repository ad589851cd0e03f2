package dev.covey.definitions.internal.syntax;

import dev.covey.definitions.TextFormat;
import dev.covey.ecs.error.Text;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Prints maps, lists, strings and {@link Literal}s. A value that fits gets one line, and a {@link Block} a line for each member, so
 * that a change to one component is a change to one line. Jackson's and SnakeYAML's printers cannot mix the two styles by width.
 */
public final class TextPrinter {
    public static final Literal NULL = new Literal("null");

    private static final int WIDTH = 100;
    private static final int MAX_SIMPLE_KEY = 1000;
    private static final String STEP = "  ";
    private static final Pattern PLAIN_YAML =
            Pattern.compile("(?!(?i:null|true|false|yes|no|on|off)$)[A-Za-z][A-Za-z0-9_./$-]*");

    private final boolean yaml;
    private final StringBuilder out = new StringBuilder();

    private TextPrinter(TextFormat format) {
        yaml = format == TextFormat.YAML;
    }

    public static String print(Block document, TextFormat format) {
        TextPrinter printer = new TextPrinter(format);
        if (printer.yaml) {
            printer.indented(document.members(), "");
        } else {
            printer.bracketed(document, "");
        }
        return printer.out.append('\n').toString();
    }

    private void indented(Map<?, ?> members, String indent) {
        members.forEach((key, value) -> {
            out.append(out.length() == 0 ? "" : "\n").append(indent).append(key((String) key, "\n" + indent));
            Map<?, ?> inner = membersOf(value);
            if (inner != null && !fits(value)) {
                indented(inner, indent + STEP);
            } else {
                out.append(' ');
                bracketed(value, indent + STEP);
            }
        });
    }

    private void bracketed(Object value, String indent) {
        Map<?, ?> members = membersOf(value);
        if (members == null && !(value instanceof List<?>)) {
            out.append(value instanceof Literal literal ? literal.text() : word((String) value));
            return;
        }
        boolean oneLine = fits(value);
        String inner = indent + STEP;
        out.append(members == null ? '[' : '{');
        int lineStart = -1;
        for (Object part : members == null ? (List<?>) value : members.entrySet()) {
            boolean first = lineStart < 0;
            boolean shares = !first && part instanceof Literal && out.length() - lineStart < WIDTH;
            out.append(first ? "" : ",");
            if (oneLine || shares) {
                out.append(first ? "" : " ");
                lineStart = Math.max(lineStart, 0);
            } else {
                lineStart = out.length();
                out.append('\n').append(inner);
            }
            if (part instanceof Map.Entry<?, ?> member) {
                out.append(key((String) member.getKey(), " ")).append(' ');
                bracketed(member.getValue(), inner);
            } else {
                bracketed(part, inner);
            }
        }
        out.append(oneLine ? "" : "\n" + indent).append(members == null ? ']' : '}');
    }

    // YAML wants a long key announced.
    private String key(String text, String gap) {
        String word = word(text);
        return yaml && word.length() > MAX_SIMPLE_KEY ? "? " + word + gap + ":" : word + ":";
    }

    private String word(String text) {
        // YAML refuses these two characters, which JSON does not mind.
        return yaml && PLAIN_YAML.matcher(text).matches()
                ? text
                : Text.quote(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff");
    }

    private static @Nullable Map<?, ?> membersOf(Object value) {
        return value instanceof Block block ? block.members() : value instanceof Map<?, ?> map ? map : null;
    }

    private static boolean fits(Object value) {
        return roomAfter(value, WIDTH) >= 0;
    }

    private static int roomAfter(Object value, int room) {
        if (value instanceof Block block) {
            return block.members().isEmpty() ? room : -1;
        } else if (value instanceof Map.Entry<?, ?> member) {
            return roomAfter(member.getValue(), roomAfter(member.getKey(), room));
        } else if (value instanceof Literal literal) {
            return room - literal.text().length() - 2;
        } else if (value instanceof String text) {
            return room - text.length() - 4;
        }
        int left = room - 2;
        Iterator<?> parts = (value instanceof Map<?, ?> map ? map.entrySet() : (List<?>) value).iterator();
        while (left >= 0 && parts.hasNext()) {
            left = roomAfter(parts.next(), left);
        }
        return left;
    }

    /** A number or another word that needs no quotes. */
    public record Literal(String text) {}

    /** An object that has a line for each member, however short. */
    public record Block(Map<String, Object> members) {
        public Block() {
            this(new LinkedHashMap<>());
        }

        public Block with(String key, Object value) {
            members.put(key, value);
            return this;
        }
    }
}
