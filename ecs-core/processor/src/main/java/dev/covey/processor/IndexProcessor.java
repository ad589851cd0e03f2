package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.read.SystemReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Does what takes the whole game: refuses duplicate stable names, and lists the registry's entries in a services file.
 * It is apart from {@link CoveyProcessor} so that Gradle can run that one on changed files alone.
 */
public final class IndexProcessor extends AbstractProcessor {
    private static final String INDEX = "META-INF/services/" + CoreNames.REGISTRY_ENTRY.canonicalName();

    private final Set<String> lines = new TreeSet<>();
    private final Map<String, String> claimants = new HashMap<>();

    /** For the compiler. */
    public IndexProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Stream.concat(
                        Stream.of(DataRole.values()).map(role -> CoreNames.root(role.annotation())),
                        Stream.of(CoreNames.root("GameSystem"), CoreNames.REGISTERED))
                .map(ClassName::canonicalName)
                .collect(Collectors.toSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        annotations.forEach(
                annotation -> round.getElementsAnnotatedWith(annotation).forEach(this::add));
        if (round.processingOver() && !round.errorRaised() && !lines.isEmpty()) {
            try {
                write();
            } catch (IOException e) {
                processingEnv
                        .getMessager()
                        .printMessage(Diagnostic.Kind.ERROR, "Cannot write the list of Covey types: " + e);
            }
        }
        return false;
    }

    private void add(Element element) {
        try {
            Optional<AnnotationMirror> registered = JavaElements.annotation(element, CoreNames.REGISTERED);
            if (registered.isPresent()) {
                // The comment is for the module path, where the entry's class cannot be reached.
                lines.add(processingEnv.getElementUtils().getBinaryName((TypeElement) element) + " # "
                        + JavaElements.values(registered.get(), "value").get(0));
            } else if (element instanceof TypeElement type) {
                claim(
                        "type " + JavaElements.stableName(type),
                        type,
                        type.getQualifiedName().toString());
            } else if (element instanceof ExecutableElement method) {
                claim(
                        "system " + SystemReader.stableName(method),
                        method,
                        JavaElements.ownerOf(method).getQualifiedName() + "." + method.getSimpleName());
            }
        } catch (DeclarationException badName) {
            // The other processor reports it.
        }
    }

    private void claim(String stableName, Element element, String claimant) {
        String earlier = claimants.putIfAbsent(stableName, claimant);
        if (earlier != null && !earlier.equals(claimant)) {
            String message = earlier + " and " + claimant + " both have the stable name of " + stableName
                    + ". Change a @StableName.";
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, element);
        }
    }

    private void write() throws IOException {
        // An IDE's incremental build shows the processor only the files that changed.
        previous().stream().filter(this::isCurrent).forEach(lines::add);
        try (OutputStream out = processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", INDEX)
                .openOutputStream()) {
            out.write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Returns whether both classes that a line names still exist. */
    private boolean isCurrent(String line) {
        return Stream.of(line.split("#"))
                .allMatch(name -> processingEnv
                                .getElementUtils()
                                .getTypeElement(name.strip().replace('$', '.'))
                        != null);
    }

    private List<String> previous() {
        try (InputStream in = processingEnv
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", INDEX)
                .openInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            return List.of(); // A clean build has none.
        }
    }
}
