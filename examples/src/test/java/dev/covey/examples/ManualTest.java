package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's code is cut from compiled files, and its output is what the tour prints. -Dmanual.update=true cuts it anew. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern EXAMPLE = Pattern.compile("<!-- tour: (\\w+) -->\n.*?<!-- end -->", Pattern.DOTALL);
    private static final Pattern CODE =
            Pattern.compile("<!-- code: (\\S+)#([\\w-]+) -->\n.*?<!-- end -->", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]+))?\\)");

    @Test
    void everyExampleStandsInTheManualAsItIsAndWithWhatItPrints() throws IOException {
        List<String> shown = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            String current = EXAMPLE.matcher(text).replaceAll(example -> {
                shown.add(example.group(1));
                return Matcher.quoteReplacement(render(example.group(1)));
            });
            current = CODE.matcher(current)
                    .replaceAll(code -> Matcher.quoteReplacement(cut(code.group(1), code.group(2))));
            if (Boolean.getBoolean("manual.update")) {
                Files.writeString(page, current);
            }
            assertThat(Files.readString(page)).as(page.toString()).isEqualTo(current);
        }
        assertThat(shown)
                .containsExactlyInAnyOrderElementsOf(Launch.of("tour")
                        .out()
                        .lines()
                        .map(line -> line.split(" ")[0])
                        .toList());
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in " + page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as(page + " links to " + target).contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String render(String name) {
        try {
            String source = Files.readString(Path.of(
                    "src/main/java/dev/covey/examples/tour",
                    Character.toUpperCase(name.charAt(0)) + name.substring(1) + ".java"));
            String code = source.split("    // snippet: (start|end)\n")[1].indent(-4);
            Launch run = Launch.of("tour", name);
            assertThat(run.code()).as(run.err()).isZero();
            return "<!-- tour: " + name + " -->\n```java\n" + code + "```\n\n`tour " + name + "` prints:\n\n```text\n"
                    + run.out() + "```\n<!-- end -->";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Cuts the lines between "// snippet: NAME" and "// snippet: end" from a compiled file. */
    private static String cut(String file, String name) {
        try {
            String[] halves = Files.readString(ROOT.resolve(file)).split(" *// snippet: " + name + "\n");
            assertThat(halves).as(file + "#" + name).hasSize(2);
            String code =
                    halves[1].split("\n? *// snippet: end\n")[0].stripIndent().stripTrailing();
            return "<!-- code: " + file + "#" + name + " -->\n```java\n" + code + "\n```\n<!-- end -->";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }
}
