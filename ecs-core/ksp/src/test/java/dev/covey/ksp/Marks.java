package dev.covey.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The comments {@code // expect: text} in a game's sources. Each says that a message with that text is reported at what follows. */
final class Marks {
    private static final String MARK = "// expect: ";

    private Marks() {}

    static void assertMatch(Path sources, List<String> messages) throws IOException {
        List<String> others = new ArrayList<>(messages);
        List<String> unmet = new ArrayList<>();
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int i = 0; i < lines.size(); i++) {
                    String line = lines.get(i).strip();
                    if (line.startsWith(MARK)) {
                        String place = file.getFileName() + ":" + declarationAfter(lines, i) + ": ";
                        String text = line.substring(MARK.length());
                        if (!others.removeIf(message -> message.contains(place) && message.contains(text))) {
                            unmet.add(place + text);
                        }
                    }
                }
            }
        }
        assertThat(others).as("unexpected, while these are missing: %s", unmet).isEmpty();
        assertThat(unmet).isEmpty();
        assertThat(messages).isNotEmpty();
    }

    /** Returns the number of the first line after an index that holds more than annotations. */
    private static int declarationAfter(List<String> lines, int index) {
        int next = index + 1;
        while (lines.get(next).strip().matches("(@[\\w.]+(\\([^)]*\\))? ?)+")) {
            next++;
        }
        return next + 1;
    }
}
