package dev.covey.processor;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/**
 * The list of a compilation's data types, by which a save's names are matched with classes. It is a services file so
 * that tools which merge jars merge it too.
 */
final class TypeIndexFile {
    private static final String PATH = "META-INF/services/" + Api.GENERATED.canonicalName();

    private final Set<String> binaryNames = new TreeSet<>();

    void add(String binaryName) {
        binaryNames.add(binaryName);
    }

    void write(Filer filer, Elements elements) throws IOException {
        if (binaryNames.isEmpty()) {
            return;
        }
        // An incremental build shows the processor only the files that changed.
        previous(filer).stream()
                .filter(name -> elements.getTypeElement(name.replace('$', '.')) != null)
                .forEach(binaryNames::add);
        try (OutputStream out =
                filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH).openOutputStream()) {
            out.write((String.join("\n", binaryNames) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    private static List<String> previous(Filer filer) {
        try (InputStream in =
                filer.getResource(StandardLocation.CLASS_OUTPUT, "", PATH).openInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            return List.of(); // A clean build has none.
        }
    }
}
