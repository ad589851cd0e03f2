package dev.covey.definitions.internal.syntax;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.covey.definitions.TextFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Parses files. One that cannot be parsed is a problem, and the others are still read. */
public final class TextParser {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            // Numbers stay text here, and the size of the files bounds all three.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final ProblemList problems;
    private final ValueBudget budget;
    private boolean whole = true;

    public TextParser(ProblemList problems) {
        this.problems = problems;
        budget = new ValueBudget(problems);
    }

    /** Returns a file's text. It is UTF-8, or what its byte order mark says. */
    public static String decode(byte[] bytes) throws IOException {
        try (Reader in = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            StringBuilder text = new StringBuilder();
            char[] chunk = new char[8192];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                text.append(chunk, 0, count);
            }
            return text.toString();
        }
    }

    /** Returns whether every file so far could be parsed. If not, a name that seems unknown may be in the part that is missing. */
    public boolean isWhole() {
        return whole;
    }

    /** Returns a file's documents: one as a rule, and none if it is blank or broken. */
    public List<TextNode> parse(String file, byte[] bytes, TextFormat format) {
        try {
            return parse(file, decode(bytes), format);
        } catch (IOException notUnicode) {
            return broken(
                    TextPlace.ofFile(file), "It is not UTF-8, nor UTF-16 with a byte order mark. Save it as UTF-8.");
        }
    }

    private List<TextNode> parse(String file, String text, TextFormat format) {
        TreeBuilder tree = new TreeBuilder(TextPlace.ofFile(file), problems, budget);
        try {
            if (format == TextFormat.JSON) {
                readJson(text, tree);
            } else {
                YamlEvents.read(text, tree);
            }
            return tree.documents();
        } catch (SyntaxFault fault) {
            return broken(tree.next(fault.line), String.valueOf(fault.getMessage()));
        }
    }

    private List<TextNode> broken(TextPlace place, String message) {
        whole = false;
        problems.add(place, message);
        return List.of();
    }

    private static void readJson(String text, TreeBuilder tree) throws SyntaxFault {
        try (JsonParser in = JSON.createParser(text)) {
            for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
                int line = in.currentTokenLocation().getLineNr();
                switch (token) {
                    case START_OBJECT, START_ARRAY -> tree.begin(token == JsonToken.START_OBJECT, line, null);
                    case END_OBJECT, END_ARRAY -> tree.end();
                    case FIELD_NAME -> tree.key(in.getText(), line, false);
                    case VALUE_NULL -> tree.scalar(null, line, null);
                    default -> tree.scalar(in.getText(), line, null);
                }
            }
        } catch (JsonProcessingException e) {
            throw new SyntaxFault(
                    e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
                    "This is not JSON: " + e.getOriginalMessage().replaceAll("\\[Source: [^;]*; ([^\\]]*)\\]", "$1")
                            + ".");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
