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
import dev.covey.processor.internal.write.RegistryWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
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
    private static final Pattern PAIR = Pattern.compile("#(\\S+) (\\S+)");

    // The binary name of each class that has an entry, and that of its companion.
    private final Map<String, String> companions = new TreeMap<>();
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
        // Even after an error: Eclipse keeps the classes of the sound files, and does not show those again.
        if (round.processingOver() && !companions.isEmpty()) {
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
            companions.put(
                    JavaElements.values(registered.get(), "value").get(0).toString(),
                    JavaElements.ownerOf(element).getQualifiedName().toString());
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
        previous().stream()
                .map(PAIR::matcher)
                .filter(pair -> pair.matches() && exists(pair.group(1)) && exists(pair.group(2)))
                .forEach(pair -> companions.putIfAbsent(pair.group(1), pair.group(2)));
        // A JVM goes by the pairs, and other tools by the entries. TeaVM takes a comment only on its own line.
        StringBuilder text = new StringBuilder();
        companions.forEach((type, companion) ->
                text.append("#" + type + " " + companion + "\n" + companion + "$" + RegistryWriter.ENTRY + "\n"));
        try (OutputStream out = processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", INDEX)
                .openOutputStream()) {
            out.write(text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    // A $ in a binary name joins a nested class to its owner, unless it is part of a name.
    private boolean exists(String binaryName) {
        return Stream.of(binaryName.replace('$', '.'), binaryName)
                        .anyMatch(name -> processingEnv.getElementUtils().getTypeElement(name) != null)
                || isInOutput(binaryName);
    }

    // The compiler does not know the classes of an earlier run unless their folder is on its class path.
    private boolean isInOutput(String binaryName) {
        try {
            openInOutput(binaryName.replace('.', '/') + ".class").close();
            return true;
        } catch (IOException absent) {
            return false;
        }
    }

    private InputStream openInOutput(String path) throws IOException {
        return processingEnv
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", path)
                .openInputStream();
    }

    private List<String> previous() {
        try (InputStream in = openInOutput(INDEX)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            return List.of(); // A clean build has none.
        }
    }
}
