package dev.covey.processor.internal.statics;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.element.Javac;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.statics.MethodEffects.StaticField;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Finds the mutable statics that the systems of one class touch. A static is mutable if it is not final, or if its object
 * changes after its class is initialised. A table that is only read is not.
 */
public final class MutableStatics {
    private final TypeElement type;
    private final Elements elements;
    private final String owner;
    private final @Nullable CallGraph graph;

    // By the class that has the fields, so that each is searched once however many it has.
    private final Map<String, Set<MethodEffects.Root>> changedByInitialiser = new HashMap<>();
    private final Map<String, Set<MethodEffects.Root>> changedLater = new HashMap<>();

    public MutableStatics(TypeElement owner, ProcessingEnvironment environment) {
        type = owner;
        elements = environment.getElementUtils();
        this.owner = elements.getBinaryName(owner).toString();
        graph = Javac.isBehind(environment)
                ? new CallGraph(environment, Javac.trees(environment).orElseThrow())
                : null;
    }

    /** Returns why the systems of a Java class stay on the caller's thread. */
    public ThreadReasons threadReasons(SourceClass source) {
        Map<String, String> reasons = new LinkedHashMap<>();
        for (ExecutableElement system : JavaElements.systemsOf(type)) {
            callerThreadReason(system, system.getModifiers().contains(Modifier.STATIC))
                    .ifPresent(reason -> reasons.put(system.getSimpleName().toString(), reason));
        }
        return new ThreadReasons(
                source, reasons, indirectHelpers().stream().map(ClassName::get).toList(), false);
    }

    /** Returns why a system stays on the caller's thread. One whose body cannot be read may touch any static. */
    public Optional<String> callerThreadReason(ExecutableElement system, boolean isStatic) {
        if (!isStatic) {
            return Optional.of("it is an instance method");
        } else if (graph == null || (graph.codeOf(owner).isEmpty() && !CallGraph.isClosed(owner))) {
            return Optional.of("its compiler could not show that it uses no mutable static");
        }
        return touchedBy(system, graph).map(field -> "it uses the mutable static " + field);
    }

    /** Returns one that a system touches, such as {@code Game.LINES}: the first by name, however it was compiled. */
    private Optional<String> touchedBy(ExecutableElement system, CallGraph calls) {
        MethodEffects effects = new MethodEffects();
        List<Set<MethodEffects.Root>> arguments =
                Collections.nCopies(system.getParameters().size() + 1, Set.of());
        calls.call(effects, owner, system.getSimpleName().toString(), arguments);
        Set<MethodEffects> reached = effects.withCallees();
        Set<MethodEffects.Root> changed = MethodEffects.changesOf(reached.stream());
        return reached.stream()
                .flatMap(each -> each.touches.stream())
                .distinct()
                .filter(field -> !field.isFinal() || changed.contains(field) || isChangedByOthers(field, calls))
                .map(field -> field.owner().replaceAll(".*[.$]", "") + "." + field.name())
                .min(Comparator.naturalOrder());
    }

    /** Returns the classes that the answers so far rest on by way of a helper, as far as the owner's package can name them. */
    private List<TypeElement> indirectHelpers() {
        if (graph == null) {
            return List.of();
        }
        List<String> ownNest = graph.codeOf(owner).map(ClassCode::nest).orElse(List.of());
        return graph.indirectClasses().stream()
                .filter(name -> !ownNest.contains(name) && !name.contains("_Type"))
                .flatMap(name -> Stream.ofNullable(elements.getTypeElement(name.replaceAll("[$].*", ""))))
                .filter(helper -> JavaElements.isVisible(helper, JavaElements.packageOf(type))
                        && Objects.equals(elements.getModuleOf(helper), elements.getModuleOf(type)))
                .distinct()
                .toList();
    }

    // To read it on another thread while the caller's thread changes it would be a race too.
    private boolean isChangedByOthers(StaticField field, CallGraph calls) {
        ClassCode home = calls.codeOf(field.owner()).orElse(null);
        if (home == null || field.type().equals(String.class.getName())) {
            return false;
        }
        Set<MethodEffects.Root> filled = changedByInitialiser.computeIfAbsent(
                field.owner(), unused -> MethodEffects.changesOf(calls.initialiserOf(home).withCallees().stream()));
        if (home.startsEmpty(field) && !filled.contains(field)) {
            return true; // Or it would be of no use.
        } else if (!field.isPrivate()
                && calls.codeOf(field.type())
                        .filter(ClassCode::hasAssignableInstanceField)
                        .isPresent()) {
            return true; // Any class could, and most of them are out of sight.
        }
        return changedLater
                .computeIfAbsent(field.owner(), unused -> changesAfterInitialising(home, calls))
                .contains(field);
    }

    private Set<MethodEffects.Root> changesAfterInitialising(ClassCode home, CallGraph calls) {
        Set<MethodEffects> initialising = calls.initialiserOf(home).withCallees();
        return MethodEffects.changesOf(Stream.concat(Stream.of(home), calls.codeOf(owner).stream())
                .flatMap(code -> code.nest().stream())
                .distinct()
                .flatMap(name -> calls.codeOf(name).stream())
                .flatMap(code -> code.methods().stream())
                .filter(method -> !method.name().contains("lambda$")) // It counts as part of what makes it.
                .map(calls::effectsOf)
                .filter(effects -> !initialising.contains(effects)));
    }
}
