package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.ElementClass;
import dev.covey.processor.internal.element.ElementMethod;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.element.Javac;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.read.StableNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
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
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Does what takes the whole game: refuses duplicate stable names, and lists the registry's entries in a services file.
 * It is apart from {@link CoveyProcessor} so that Gradle can run that one on changed files alone.
 */
public final class IndexProcessor extends AbstractProcessor {
    private static final String INDEX = "META-INF/services/" + CoreNames.REGISTRY_ENTRY.canonicalName();

    private final Set<String> lines = new TreeSet<>();
    private final StableNames stableNames = new StableNames();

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
        ElementFilter.typesIn(round.getRootElements()).stream()
                .filter(type -> Javac.isCompiled(type, processingEnv))
                .forEach(this::addEarlierEntries);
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

    /** Of a class that it leaves alone, Gradle shows either the class or what was generated for it, and never both. */
    private void addEarlierEntries(TypeElement type) {
        String name = CoreNames.companion(ClassName.get(type), "_Type").canonicalName();
        TypeElement companion = processingEnv.getElementUtils().getTypeElement(name);
        if (companion != null) {
            ElementFilter.typesIn(companion.getEnclosedElements()).stream()
                    .filter(member -> JavaElements.annotation(member, CoreNames.REGISTERED)
                            .isPresent())
                    .forEach(this::add);
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addEarlierEntries);
    }

    private void add(Element element) {
        Optional<AnnotationMirror> registered = JavaElements.annotation(element, CoreNames.REGISTERED);
        if (registered.isPresent()) {
            lines.add(processingEnv
                    .getElementUtils()
                    .getBinaryName((TypeElement) element)
                    .toString());
            // For the module path, where the entry cannot be reached. TeaVM takes a comment only on its own line.
            lines.add("#" + JavaElements.values(registered.get(), "value").get(0));
        } else {
            try {
                claim(element)
                        .ifPresent(clash ->
                                processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, clash, element));
            } catch (DeclarationException badName) {
                // The other processor reports it.
            }
        }
    }

    private Optional<String> claim(Element element) {
        return element instanceof TypeElement type
                ? stableNames.claim(new ElementClass(type, processingEnv))
                : stableNames.claim(new ElementMethod((ExecutableElement) element, processingEnv));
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

    /** Returns whether the class that a line names still exists. */
    private boolean isCurrent(String line) {
        return processingEnv
                        .getElementUtils()
                        .getTypeElement(line.replace("#", "").replace('$', '.'))
                != null;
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
