package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.ClassFile;
import dev.covey.processor.internal.element.ElementClass;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.lint.CompiledLint;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.read.RecordFacts;
import dev.covey.processor.internal.statics.MutableStatics;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Does what ecs-ksp left in its {@code @AfterKsp}. Kotlin has been compiled by now, so its bodies are in class files. */
final class KspFollowUp {
    private final ProcessingEnvironment environment;
    private final ClassSymbol holder;
    private final AnnotationSymbol work;

    KspFollowUp(TypeElement holder, ProcessingEnvironment environment) {
        this.environment = environment;
        this.holder = new ElementClass(holder, environment);
        work = this.holder.annotations(CoreNames.AFTER_KSP).get(0);
    }

    /** Returns the stored Java records, and throws if KSP's code for one lacks something that javac sees. */
    List<String> checkedJavaRecords() {
        List<String> names = new ArrayList<>();
        for (AnnotationSymbol seen : entries("javaRecords")) {
            names.add(text(seen, "name"));
            ClassSymbol record = new ElementClass(require(text(seen, "name")), environment);
            for (String fact : RecordFacts.of(record)) {
                if (!seen.values("facts").contains(fact)) {
                    throw record.error("KSP does not show " + fact + " of the record " + record.name()
                            + ". Make its canonical constructor compact, or repeat the annotation on that constructor's"
                            + " parameter. An annotation of your own needs the target PARAMETER.");
                }
            }
        }
        return names;
    }

    /** Returns the reasons for each class of systems, and warns of the hazards in those that are Kotlin. */
    List<ThreadReasons> threadReasons() {
        Set<String> suppressed =
                work.values("suppressed").stream().map(Object::toString).collect(Collectors.toSet());
        CompiledLint lint = new CompiledLint(environment, suppressed);
        Map<String, MutableStatics> byOwner = new HashMap<>();
        Map<String, Map<String, String>> byGroup = new LinkedHashMap<>();
        for (AnnotationSymbol system : entries("systems")) {
            TypeElement owner = require(text(system, "owner"));
            String name = text(system, "name");
            ExecutableElement method = methodOf(owner, name);
            lint.check(method);
            Map<String, String> reasons =
                    byGroup.computeIfAbsent(text(system, "group"), unused -> new LinkedHashMap<>());
            byOwner.computeIfAbsent(text(system, "owner"), unused -> new MutableStatics(owner, environment))
                    .callerThreadReason(method, system.values("isStatic").contains(true))
                    .ifPresent(reason -> reasons.put(name, reason));
        }
        return byGroup.entrySet().stream()
                .map(group -> new ThreadReasons(sourceOf(group.getKey()), group.getValue(), List.of(), true))
                .toList();
    }

    Stream<TypeElement> kotlinClasses() {
        return work.values("kotlinClasses").stream().map(name -> require(name.toString()));
    }

    private ExecutableElement methodOf(TypeElement owner, String name) {
        return JavaElements.systemsOf(owner).stream()
                .filter(method -> method.getSimpleName().contentEquals(name)
                        || ClassFile.sourceName(method.getSimpleName().toString())
                                .equals(name))
                .findFirst()
                .orElseThrow(() -> missing(owner + "." + name));
    }

    private SourceClass sourceOf(String binaryName) {
        int dot = binaryName.lastIndexOf('.');
        ClassName name = ClassName.get(binaryName.substring(0, Math.max(0, dot)), binaryName.substring(dot + 1));
        return new SourceClass(name, false, List.of(), holder.location());
    }

    private TypeElement require(String name) {
        return Optional.ofNullable(environment.getElementUtils().getTypeElement(name))
                .orElseThrow(() -> missing(name));
    }

    private DeclarationException missing(String name) {
        return holder.error("javac cannot find " + name + ". Put this module's Kotlin classes on its class path.");
    }

    private List<AnnotationSymbol> entries(String member) {
        return work.values(member).stream().map(AnnotationSymbol.class::cast).toList();
    }

    private static String text(AnnotationSymbol entry, String member) {
        return entry.values(member).get(0).toString();
    }
}
