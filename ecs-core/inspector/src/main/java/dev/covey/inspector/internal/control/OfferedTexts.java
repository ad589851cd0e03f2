package dev.covey.inspector.internal.control;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Text;
import dev.covey.inspector.internal.http.PlainText;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.http.Request;
import dev.covey.inspector.internal.view.Labels;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Lists, reads and writes the texts that plugins offer. A request names one by its {@code title} and {@code name}. */
public final class OfferedTexts {
    private static final int MAX_TITLES = 16;
    private static final int MAX_NAMES = 500;
    private static final int MAX_ERRORS = 100;
    private static final int MAX_ERROR_LENGTH = 1000;

    private final Diagnostics diagnostics;

    OfferedTexts(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    List<String> titles() {
        return diagnostics.offeredTexts().keySet().stream().limit(MAX_TITLES).toList();
    }

    /** Lists the names that contain the request's {@code search}, and gives the version of the text that it names. */
    Listing list(Request request) {
        String search = request.find("search").orElse("").toLowerCase(Locale.ROOT);
        EditableTexts texts = offered(request);
        List<String> all = texts.names();
        List<String> matches = all.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(search))
                .toList();
        Optional<String> version = request.find("name").filter(all::contains).map(name -> versionOf(texts.read(name)));
        return new Listing(
                matches.stream().limit(MAX_NAMES).toList(),
                Math.max(0, matches.size() - MAX_NAMES),
                lines(texts.problems().stream()),
                version.orElse(null));
    }

    PlainText read(Request request) {
        EditableTexts texts = offered(request);
        String name = request.text("name");
        if (!texts.names().contains(name)) {
            throw new Refusal(Refusal.NOT_FOUND, "There is no text named " + Text.quote(name) + ".");
        }
        return new PlainText(texts.read(name));
    }

    /** Replaces a text, if it still has the {@code version} that the user began with. */
    void write(Request request) {
        diagnostics.externalControl().ifPresent(control -> {
            throw new Refusal(Refusal.CONFLICT, control.reason());
        });
        if (!versionOf(read(request).text()).equals(request.text("version"))) {
            throw new Refusal(
                    Refusal.CONFLICT,
                    "The text has changed since you began to edit it. Copy your changes, and press Revert.");
        }
        offered(request).write(request.text("name"), request.text(Request.BODY));
    }

    static Outcome taken(Request request) {
        return new Outcome(List.of(), versionOf(request.text(Request.BODY)));
    }

    static Outcome refused(CoveyException errors) {
        return new Outcome(lines(Stream.of(String.valueOf(errors.getMessage()))), null);
    }

    private EditableTexts offered(Request request) {
        String title = request.text("title");
        EditableTexts texts = diagnostics.offeredTexts().get(title);
        if (texts == null) {
            throw new Refusal(Refusal.NOT_FOUND, "No texts are offered as " + Text.quote(title) + ".");
        }
        return texts;
    }

    private static String versionOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return text.length() + "-" + sum.getValue();
    }

    private static List<String> lines(Stream<String> errors) {
        List<String> all = errors.flatMap(String::lines).toList();
        Stream<String> shown = all.stream().limit(MAX_ERRORS).map(line -> Labels.cut(line, MAX_ERROR_LENGTH));
        Stream<String> rest =
                all.size() > MAX_ERRORS ? Stream.of("and " + (all.size() - MAX_ERRORS) + " more") : Stream.empty();
        return Stream.concat(shown, rest).toList();
    }

    public record Listing(
            List<String> names,
            int leftOut,
            List<String> problems,
            @Nullable String version) {}

    /** A text was taken if it has no errors, and then has this version. */
    public record Outcome(List<String> errors, @Nullable String version) {}
}
