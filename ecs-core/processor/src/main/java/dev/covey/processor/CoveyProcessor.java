package dev.covey.processor;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.covey.processor.internal.check.DataRules;
import dev.covey.processor.internal.check.QueryRules;
import dev.covey.processor.internal.check.SystemRules;
import dev.covey.processor.internal.element.ElementClass;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.element.Javac;
import dev.covey.processor.internal.lint.DeterminismLint;
import dev.covey.processor.internal.lint.SuppressionFiles;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.read.AccessReader;
import dev.covey.processor.internal.read.DataReader;
import dev.covey.processor.internal.read.HeaderReader;
import dev.covey.processor.internal.read.Placement;
import dev.covey.processor.internal.read.PlainReader;
import dev.covey.processor.internal.read.QueryReader;
import dev.covey.processor.internal.read.SystemReader;
import dev.covey.processor.internal.statics.MutableStatics;
import dev.covey.processor.internal.write.PlainWriter;
import dev.covey.processor.internal.write.QueryWriter;
import dev.covey.processor.internal.write.SystemWriter;
import dev.covey.processor.internal.write.ThreadsWriter;
import dev.covey.processor.internal.write.TypeWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Checks a game's components, resources, messages, inputs, bundles, query data and systems, and writes their code. A
 * declaration that names a type which is yet to be generated waits for the next round.
 */
public final class CoveyProcessor extends AbstractProcessor {

    private static final String NO_BODIES = "Covey cannot read method bodies under this compiler. So every system stays"
            + " on the caller's thread, in case it uses a mutable static; there are no determinism warnings; and"
            + " DeterminismCheck does not see a suppression on a local declaration or an instance field's initialiser."
            + " Build with javac to run systems in parallel.";

    // Qualified names, as an element does not outlive its round.
    private final Set<String> pendingData = new LinkedHashSet<>();
    private final Set<String> pendingPlain = new LinkedHashSet<>();
    private final Set<String> pendingQueries = new LinkedHashSet<>();
    private final Set<String> pendingSystems = new LinkedHashSet<>();
    private final Set<String> pendingThreads = new LinkedHashSet<>();

    private final Set<String> storedRecords = new HashSet<>();

    private @Nullable AccessReader accesses;

    /** For the compiler. */
    public CoveyProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        accesses = new AccessReader(name -> ElementClass.named(name, environment));
        if (Javac.isBehind(environment)) {
            DeterminismLint.install(environment, storedRecords);
        } else {
            environment.getMessager().printMessage(Diagnostic.Kind.NOTE, NO_BODIES);
        }
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // A helper that suppresses a hazard needs none of Covey's annotations.
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (round.errorRaised()) {
            return false; // Anything reported now would only follow from the first error.
        }
        note(round.getRootElements());
        writeSuppressions(round);
        annotations.stream()
                .filter(annotation -> JavaElements.packageOf(annotation).equals(CoreNames.ROOT))
                .forEach(annotation -> collect(annotation, round));
        ElementFilter.typesIn(round.getRootElements()).stream()
                .filter(type ->
                        JavaElements.annotation(type, CoreNames.AFTER_KSP).isPresent())
                .forEach(this::followKsp);
        collectPlain(round);
        boolean lastRound = round.processingOver();
        drain(pendingPlain, this::writePlain, lastRound);
        // Queries and systems name the views that data gets, which the compiler shows only in the next round.
        if (!drain(pendingData, this::writeData, lastRound)) {
            drain(pendingQueries, this::writeQuery, lastRound);
            drain(pendingSystems, this::writeSystems, lastRound);
            drain(pendingThreads, this::writeThreadReasons, lastRound);
        }
        return false;
    }

    private void note(Collection<? extends Element> elements) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            accesses().note(ClassName.get(type));
            try {
                Placement.check(symbolOf(type));
            } catch (DeclarationException error) {
                report(error);
            }
            note(type.getEnclosedElements());
        }
    }

    // All that is written here has the one class as its origin, which changes with every edit of the module.
    private void followKsp(TypeElement holder) {
        try {
            KspFollowUp work = new KspFollowUp(holder, processingEnv);
            storedRecords.addAll(work.checkedJavaRecords());
            work.threadReasons().forEach(reasons -> emit(new ThreadsWriter(reasons).write(), holder));
            work.kotlinClasses()
                    .flatMap(new PlainReader(processingEnv)::within)
                    .forEach(type -> emit(plainCode(type), holder));
        } catch (DeclarationException error) {
            report(error);
        }
    }

    private void writeSuppressions(RoundEnvironment round) {
        SuppressionFiles writer = new SuppressionFiles(processingEnv);
        try {
            ElementFilter.typesIn(round.getRootElements()).forEach(writer::write);
        } catch (DeclarationException error) {
            report(error);
        }
    }

    private void collect(TypeElement annotation, RoundEnvironment round) {
        String name = annotation.getSimpleName().toString();
        for (Element element : round.getElementsAnnotatedWith(annotation)) {
            if (Stream.of(DataRole.values()).anyMatch(role -> role.annotation().equals(name))) {
                queue(pendingData, (TypeElement) element, "_Type");
            } else if (name.equals("QueryData")) {
                queue(pendingQueries, (TypeElement) element, "_Type");
            } else if (name.equals("GameSystem")) {
                queueSystems(JavaElements.ownerOf(element));
            }
        }
    }

    private void collectPlain(RoundEnvironment round) {
        Elements elements = processingEnv.getElementUtils();
        // A build may give the processor to modules that do not use Covey.
        if (elements.getTypeElement(CoreNames.GENERATED.canonicalName()) != null) {
            ElementFilter.typesIn(round.getRootElements()).stream()
                    .flatMap(new PlainReader(processingEnv)::within)
                    .forEach(type -> queue(pendingPlain, type, "_Type"));
        }
    }

    private void queueSystems(TypeElement owner) {
        queue(pendingSystems, owner, "Systems");
        if (Javac.isCompiled(owner, processingEnv)
                && !isWrittenByKsp(owner, "Systems")
                && hasLostThreadReasons(owner)) {
            pendingThreads.add(nameOf(owner));
        }
    }

    /** Returns whether a class's systems were written by an earlier build, and their reasons have been deleted since. */
    private boolean hasLostThreadReasons(TypeElement owner) {
        return companion(owner, ThreadsWriter.SUFFIX).isEmpty()
                && companion(owner, "Systems").stream()
                        .flatMap(systems -> systems.getEnclosedElements().stream())
                        .anyMatch(member -> member.getSimpleName().contentEquals(ThreadsWriter.LOOKUP));
    }

    // Gradle shows both processors the unchanged classes that the index needs. Their code stands, and was made from
    // sources, which say more than class files do.
    private void queue(Set<String> pending, TypeElement type, String suffix) {
        boolean stands =
                Javac.isCompiled(type, processingEnv) && companion(type, suffix).isPresent();
        if (!stands && !isWrittenByKsp(type, suffix)) {
            pending.add(nameOf(type));
        }
    }

    private boolean isWrittenByKsp(TypeElement type, String suffix) {
        return companion(type, suffix)
                .flatMap(generated -> JavaElements.annotation(generated, CoreNames.WRITTEN_BY_KSP))
                .isPresent();
    }

    /** Works on each pending type, keeps those that have to wait, and returns whether any was done. */
    private boolean drain(Set<String> pending, Consumer<TypeElement> work, boolean lastRound) {
        boolean anyDone = false;
        for (String name : List.copyOf(pending)) {
            try {
                work.accept(processingEnv.getElementUtils().getTypeElement(name));
                anyDone = true;
            } catch (DeclarationException error) {
                if (error.isUnresolved() && !lastRound) {
                    continue;
                }
                report(error);
            }
            pending.remove(name);
        }
        return anyDone;
    }

    private void writeData(TypeElement type) {
        DataDeclaration data = DataReader.read(symbolOf(type));
        DataRules.check(data);
        TypeWriter.write(data).forEach(file -> emit(file, type));
        data.records().forEach(record -> storedRecords.add(record.rawType().canonicalName()));
    }

    private void writePlain(TypeElement type) {
        emit(plainCode(type), type);
    }

    private JavaFile plainCode(TypeElement type) {
        PlainReader reader = new PlainReader(processingEnv);
        return type.getKind() == ElementKind.ANNOTATION_TYPE
                ? PlainWriter.write(reader.readAnnotation(type))
                : PlainWriter.write(reader.read(type));
    }

    private void writeQuery(TypeElement type) {
        QueryDeclaration query = new QueryReader(accesses()).read(symbolOf(type));
        QueryRules.check(query);
        emit(QueryWriter.write(query), type);
    }

    private void writeSystems(TypeElement owner) {
        SystemClass systems = new SystemReader(accesses()).read(symbolOf(owner).systems(), threadReasons(owner));
        SystemRules.check(systems);
        SystemWriter.write(systems).forEach(file -> emit(file, owner));
    }

    private void writeThreadReasons(TypeElement owner) {
        emit(new ThreadsWriter(threadReasons(owner)).write(), owner);
    }

    // Unlike the systems' parameters, a class file shows their bodies in full.
    private ThreadReasons threadReasons(TypeElement owner) {
        return new MutableStatics(owner, processingEnv).threadReasons(HeaderReader.sourceClass(symbolOf(owner)));
    }

    /** Writes a file. Gradle runs this processor on changed files alone only while each file has exactly one origin. */
    private void emit(JavaFile file, TypeElement origin) {
        String name = file.typeSpec().name();
        String qualified = ClassName.get(file.packageName(), name).canonicalName();
        try (Writer out =
                processingEnv.getFiler().createSourceFile(qualified, origin).openWriter()) {
            file.writeTo(out);
        } catch (IOException e) {
            throw errorAt(
                    origin,
                    "Cannot write " + name + ": " + e.getMessage() + ". If a class of that name exists, rename it.");
        }
    }

    private void report(DeclarationException error) {
        Element at = ((ElementLocation) error.location()).withPosition();
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, error.getMessage(), at);
    }

    private Optional<TypeElement> companion(TypeElement type, String suffix) {
        String name = CoreNames.companion(ClassName.get(type), suffix).canonicalName();
        return Optional.ofNullable(processingEnv.getElementUtils().getTypeElement(name));
    }

    private ElementClass symbolOf(TypeElement type) {
        return new ElementClass(type, processingEnv);
    }

    private AccessReader accesses() {
        return Objects.requireNonNull(accesses);
    }

    private static String nameOf(Element type) {
        return ((TypeElement) type).getQualifiedName().toString();
    }
}
