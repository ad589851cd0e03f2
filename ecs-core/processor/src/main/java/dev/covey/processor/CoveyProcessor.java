package dev.covey.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Checks a game's components, resources, messages, inputs, bundles, query data and systems, and writes their code. A
 * declaration that names a type which is yet to be generated waits for the next round.
 */
public final class CoveyProcessor extends AbstractProcessor {
    private final Set<String> pendingData = new LinkedHashSet<>();
    private final Set<String> pendingQueries = new LinkedHashSet<>();
    private final Set<String> pendingSystems = new LinkedHashSet<>();

    private final Set<String> storedRecords = new HashSet<>();

    private @Nullable Uses uses;

    /** For the compiler. */
    public CoveyProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        uses = new Uses(environment.getElementUtils());
        try {
            DeterminismLint.install(environment, storedRecords);
        } catch (NoClassDefFoundError e) {
            environment.getMessager().printMessage(Diagnostic.Kind.NOTE, "Covey's determinism warnings need javac.");
        }
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(Api.ROOT + ".*");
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
        uses().note(round.getRootElements());
        annotations.forEach(annotation -> collect(annotation, round));
        boolean lastRound = round.processingOver();
        if (!drain(pendingData, this::writeData, lastRound)) {
            drain(pendingQueries, type -> emit(new QueryWriter(type, processingEnv, uses()).write(), type), lastRound);
            drain(pendingSystems, this::writeSystems, lastRound);
        }
        return false;
    }

    private void collect(TypeElement annotation, RoundEnvironment round) {
        String name = annotation.getSimpleName().toString();
        for (Element element : round.getElementsAnnotatedWith(annotation)) {
            if (Stream.of(Role.values()).anyMatch(role -> role.annotation().equals(name))) {
                queue(pendingData, (TypeElement) element, "_Type");
            } else if (name.equals("QueryData")) {
                queue(pendingQueries, (TypeElement) element, "_Type");
            } else if (name.equals("GameSystem")) {
                queue(pendingSystems, Mirrors.ownerOf(element), "Systems");
            } else if ((name.equals("Relationship") || name.equals("Requires")) && !Mirrors.has(element, "Component")) {
                report(new Fault(
                        element,
                        element.getSimpleName() + " has @" + name + " but is not a component. Add @Component."));
            }
        }
    }

    // Gradle shows both processors the unchanged classes that the index needs. Their code stands, and was made from
    // sources, which say more than class files do.
    private void queue(Set<String> pending, TypeElement type, String suffix) {
        if (!Javac.isCompiled(type, processingEnv)
                || processingEnv
                                .getElementUtils()
                                .getTypeElement(Mirrors.companion(type, suffix).canonicalName())
                        == null) {
            pending.add(nameOf(type));
        }
    }

    /** Works on each pending type, keeps those that have to wait, and returns whether any was done. */
    private boolean drain(Set<String> pending, Consumer<TypeElement> work, boolean lastRound) {
        boolean anyDone = false;
        for (String name : List.copyOf(pending)) {
            try {
                work.accept(processingEnv.getElementUtils().getTypeElement(name));
                anyDone = true;
            } catch (Fault fault) {
                if (fault.isUnresolved() && !lastRound) {
                    continue;
                }
                report(fault);
            }
            pending.remove(name);
        }
        return anyDone;
    }

    private void writeData(TypeElement type) {
        DataModel model = new DataModel(type, processingEnv);

        emit(TypeWriter.write(model), type);
        model.columns()
                .filter(struct -> model.hasViewsByRole())
                .map(ViewWriter::new)
                .ifPresent(views -> {
                    emit(views.ref(), type);
                    if (DataModel.isMutable(type)) {
                        emit(views.mut(), type);
                    }
                });
        model.shapes.structs().forEach(struct -> storedRecords.add(nameOf(struct.element)));
    }

    private void writeSystems(TypeElement owner) {
        Shapes shapes = new Shapes(processingEnv, Mirrors.packageOf(owner));
        ValueTypeCode valueTypes = new ValueTypeCode(shapes);
        TypeSpec.Builder source = Sources.classFor(owner, "Systems", "The systems of {@link $T}.")
                .addModifiers(Modifier.FINAL)
                .addMethod(Sources.noInstances());
        Set<String> methodNames = new HashSet<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (Mirrors.has(method, "GameSystem")) {
                if (!methodNames.add(method.getSimpleName().toString())) {
                    throw new Fault(method, "Two systems are called " + Mirrors.label(method) + ". Rename one.");
                }
                source.addMethod(new SystemWriter(method, uses(), shapes, valueTypes).write());
            }
        }
        CodeBlock definitions = valueTypes.declareRecords(source);
        if (!definitions.isEmpty()) {
            source.addStaticBlock(definitions);
        }
        emit(Sources.file(owner, source.build()), owner);
    }

    private void emit(JavaFile file, TypeElement origin) {
        try {
            file.writeTo(processingEnv.getFiler());
        } catch (IOException e) {
            throw new Fault(
                    origin,
                    "Cannot write " + file.typeSpec().name() + ": " + e.getMessage()
                            + ". If a class of that name exists, rename it.");
        }
    }

    private void report(Fault fault) {
        processingEnv
                .getMessager()
                .printMessage(Diagnostic.Kind.ERROR, fault.getMessage(), Mirrors.withPosition(fault.element()));
    }

    private Uses uses() {
        return Objects.requireNonNull(uses);
    }

    private static String nameOf(Element type) {
        return ((TypeElement) type).getQualifiedName().toString();
    }
}
