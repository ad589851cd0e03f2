package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads from the text of a source file the two things that KSP leaves out of its symbols. */
public final class SourceTexts {
    // A comment may stand between the keyword and its block.
    private static final Pattern INIT = Pattern.compile("\\binit\\s*[{/]");

    private final Map<String, String> byPath = new HashMap<>();

    String of(KSFile file) {
        return byPath.computeIfAbsent(file.getFilePath(), path -> {
            try {
                return new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /**
     * Returns false only if a Kotlin class has no {@code init} block. It searches every line up to the next declaration outside the
     * class. A false alarm, as from a comment or a nested class, only makes setters call the constructor.
     */
    boolean mayHaveInit(KSClassDeclaration type) {
        KSFile file = type.getContainingFile();
        if (file == null) {
            return true;
        }
        int first = KspLocation.of(type).line();
        List<String> lines = of(file).lines().toList();
        int last = KspDeclarations.within(file)
                .filter(other -> KspDeclarations.enclosing(other).noneMatch(type::equals))
                .mapToInt(other -> KspLocation.of(other).line())
                .filter(line -> line > first)
                .min()
                .orElse(lines.size());
        return INIT.matcher(String.join("\n", lines.subList(first - 1, last))).find();
    }

    /** Returns whether an interface in Java source is sealed. */
    boolean isSealed(KSClassDeclaration type, KSFile file) {
        String name = Pattern.quote(type.getSimpleName().asString());
        return Pattern.compile("(?<!non-)\\bsealed\\s+(\\w+\\s+)*interface\\s+" + name + "\\b")
                .matcher(of(file))
                .find();
    }
}
