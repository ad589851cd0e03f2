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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The code in the manual and in the Javadoc is cut from compiled files, and the manual's output is what the tour prints.
 * -Dmanual.update=true cuts it anew.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern EXAMPLE = Pattern.compile("<!-- tour: (\\w+) -->\n.*?<!-- end -->", Pattern.DOTALL);
    private static final Pattern CODE =
            Pattern.compile("<!-- code: (\\S+)#([\\w-]+) -->\n.*?<!-- end -->", Pattern.DOTALL);
    private static final Pattern TYPE_SNIPPET = Pattern.compile("// snippet: ([A-Z]\\w*)\n");
    private static final Pattern JAVADOC_EXAMPLE =
            Pattern.compile("^ \\* <pre>\\{@code\n.*?^ \\* }</pre>\n", Pattern.DOTALL | Pattern.MULTILINE);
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
            assertHolds(page, current);
        }
        assertThat(shown)
                .containsExactlyInAnyOrderElementsOf(Launch.of("tour")
                        .out()
                        .lines()
                        .map(line -> line.split(" ")[0])
                        .toList());
    }

    /** A snippet in the package "manual" that is named after a public type is the example in that type's Javadoc. */
    @Test
    void everyExampleStandsInTheJavadocAsItIs() throws IOException {
        List<Path> api = new ArrayList<>();
        for (String module : List.of("ecs-core", "ecs-rng", "ecs-net", "ecs-net/cluster")) {
            api.addAll(javaFiles(ROOT.resolve(module).resolve("src/main/java")));
        }
        for (Path file : javaFiles(Path.of("src/test/java/dev/covey/examples/manual"))) {
            for (MatchResult found :
                    TYPE_SNIPPET.matcher(Files.readString(file)).results().toList()) {
                String type = found.group(1);
                Path source = api.stream()
                        .filter(path -> path.endsWith(type + ".java")
                                && !path.toString().contains("internal"))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError(file + " has an example of no type: " + type));
                Matcher example = JAVADOC_EXAMPLE.matcher(Files.readString(source));
                assertThat(example.find()).as(source + " has an example").isTrue();
                String comment = ("<pre>{@code\n" + snippet(file, type) + "\n}</pre>")
                        .lines()
                        .map(line -> (" * " + line).stripTrailing() + "\n")
                        .collect(Collectors.joining());
                assertHolds(source, example.replaceFirst(Matcher.quoteReplacement(comment)));
            }
        }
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

    private static String cut(String file, String name) {
        String language = file.matches(".*\\.kts?") ? "kotlin" : "java";
        return "<!-- code: " + file + "#" + name + " -->\n```" + language + "\n" + snippet(ROOT.resolve(file), name)
                + "\n```\n<!-- end -->";
    }

    /** Returns the lines between "// snippet: NAME" and "// snippet: end" in a compiled file. */
    private static String snippet(Path file, String name) {
        try {
            String[] halves = Files.readString(file).split(" *// snippet: " + name + "\n");
            assertThat(halves).as(file + "#" + name).hasSize(2);
            return halves[1].split("\n? *// snippet: end\n")[0].stripIndent().stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void assertHolds(Path file, String current) throws IOException {
        if (Boolean.getBoolean("manual.update") && !Files.readString(file).equals(current)) {
            Files.writeString(file, current);
        }
        assertThat(Files.readString(file)).as(file.toString()).isEqualTo(current);
    }

    private static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }
}
