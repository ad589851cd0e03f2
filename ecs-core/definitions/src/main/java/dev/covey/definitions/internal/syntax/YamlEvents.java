package dev.covey.definitions.internal.syntax;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Feeds a tree from SnakeYAML's parser. The part of that library which makes objects is never used, so no tag can name a class. */
final class YamlEvents {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final Pattern PLAIN_TAG = Pattern.compile("tag:yaml\\.org,2002:(str|int|float|bool|map|seq)");

    private YamlEvents() {}

    static void read(String text, TreeBuilder tree) throws SyntaxFault {
        requireShortLines(text);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        Parser in = new ParserImpl(new StreamReader(text), options);
        for (Event event = next(in, 1); !event.is(Event.ID.StreamEnd); event = next(in, lineOf(event))) {
            accept(event, tree);
        }
    }

    private static Event next(Parser in, int lastLine) throws SyntaxFault {
        try {
            return in.getEvent();
        } catch (MarkedYAMLException e) {
            throw new SyntaxFault(
                    e.getProblemMark() == null ? lastLine : e.getProblemMark().getLine() + 1,
                    "This is not YAML: " + e.getProblem() + ".");
        } catch (YAMLException | IllegalArgumentException e) { // The second is for an escape that is too large.
            throw new SyntaxFault(lastLine, "This is not YAML: " + e.getMessage() + ".");
        }
    }

    private static void accept(Event event, TreeBuilder tree) throws SyntaxFault {
        int line = lineOf(event);
        if (event instanceof NodeEvent && tree.wantsKey()) {
            if (!(event instanceof ScalarEvent key)) {
                throw new SyntaxFault(
                        line, "A key must be plain text. Write such a map as a list of [key, value] pairs.");
            }
            requirePlain(key.getTag(), line);
            tree.key(key.getValue(), line, key.isPlain() && key.getValue().equals("<<"));
        } else if (event instanceof ScalarEvent scalar) {
            requirePlain(scalar.getTag(), line);
            boolean empty = scalar.isPlain() && scalar.getTag() == null && NULLS.contains(scalar.getValue());
            tree.scalar(empty ? null : scalar.getValue(), line, scalar.getAnchor());
        } else if (event instanceof AliasEvent alias) {
            tree.alias(alias.getAnchor(), line);
        } else if (event instanceof CollectionStartEvent start) {
            requirePlain(start.getTag(), line);
            tree.begin(event.is(Event.ID.MappingStart), line, start.getAnchor());
        } else if (event instanceof CollectionEndEvent) {
            tree.end();
        }
    }

    private static int lineOf(Event event) {
        return event.getStartMark().getLine() + 1;
    }

    private static void requirePlain(@Nullable String tag, int line) throws SyntaxFault {
        if (tag != null && !PLAIN_TAG.matcher(tag).matches()) {
            throw new SyntaxFault(
                    line,
                    "The tag " + ProblemList.quote(tag)
                            + " means nothing here. Remove it, or put the value in quotes.");
        }
    }

    private static void requireShortLines(String text) throws SyntaxFault {
        int line = 1;
        for (int start = 0; start < text.length(); line++) {
            int found = text.indexOf('\n', start);
            int end = found < 0 ? text.length() : found;
            if (end - start > TextLimits.MAX_YAML_LINE) {
                throw new SyntaxFault(
                        line,
                        "The line is too long: characters=" + (end - start) + " limit=" + TextLimits.MAX_YAML_LINE
                                + ". Break it, or use JSON.");
            }
            start = end + 1;
        }
    }
}
