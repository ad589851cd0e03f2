package dev.covey.processor.internal.element;

import static dev.covey.processor.internal.element.ElementLocation.unresolvedAt;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.AnnotationUse;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Reads the annotations that reflection would show on a class or a record's field, whichever library they are from. */
final class AnnotationReader {
    // What javac gives as the value of a constant or a class that it cannot find.
    private static final String UNRESOLVED = "<error>";
    // It is large, and only Kotlin's own reflection can read it.
    private static final ClassName KOTLIN_METADATA = ClassName.get("kotlin", "Metadata");

    private final Elements elements;

    AnnotationReader(Elements elements) {
        this.elements = elements;
    }

    List<AnnotationUse> read(Element element) {
        Map<String, AnnotationUse> byType = new LinkedHashMap<>();
        mirrorsOf(element)
                .filter(mirror -> says(mirror, Retention.class, RetentionPolicy.RUNTIME))
                .filter(mirror -> !JavaElements.is(mirror.getAnnotationType(), KOTLIN_METADATA))
                .map(mirror -> read(mirror, element))
                .forEach(use -> byType.putIfAbsent(use.type(), use));
        return List.copyOf(byType.values());
    }

    private Stream<AnnotationMirror> mirrorsOf(Element element) {
        List<AnnotationMirror> mirrors = new ArrayList<>(elements.getAllAnnotationMirrors(element));
        // For a record in a class file, some compilers show a field's annotations only on its accessor.
        if (element instanceof RecordComponentElement field && field.getAccessor() != null) {
            field.getAccessor().getAnnotationMirrors().stream()
                    .filter(mirror -> says(mirror, Target.class, ElementType.RECORD_COMPONENT))
                    .forEach(mirrors::add);
        }
        return mirrors.stream();
    }

    /** Returns whether the declaration of an annotation has a meta-annotation whose value includes a constant. */
    private static boolean says(AnnotationMirror mirror, Class<?> meta, Enum<?> constant) {
        return JavaElements.annotation(mirror.getAnnotationType().asElement(), ClassName.get(meta)).stream()
                .flatMap(found -> JavaElements.values(found, "value").stream())
                .anyMatch(value ->
                        value instanceof Element named && named.getSimpleName().contentEquals(constant.name()));
    }

    private AnnotationUse read(AnnotationMirror mirror, Element on) {
        // Sorted, as compilers list the members in different orders.
        Map<String, Object> members = new TreeMap<>();
        elements.getElementValuesWithDefaults(mirror).forEach((member, value) -> {
            // A number is worth waiting for. A class is not: it may be one that is generated from this very record.
            if (member.getReturnType().getKind().isPrimitive()
                    && value.getValue().equals(UNRESOLVED)) {
                throw unresolvedAt(on, "A constant in " + mirror + " cannot be found.");
            }
            members.put(member.getSimpleName().toString(), plain(value.getValue(), on));
        });
        return new AnnotationUse(nameOf(mirror.getAnnotationType()), members);
    }

    private Object plain(Object value, Element on) {
        if (value instanceof AnnotationMirror nested) {
            return read(nested, on);
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(each -> plain(((AnnotationValue) each).getValue(), on))
                    .toList();
        } else if (value instanceof VariableElement constant) {
            return constant.getSimpleName().toString();
        }
        return value instanceof TypeMirror type ? nameOf(type) : value;
    }

    private String nameOf(TypeMirror type) {
        return type instanceof DeclaredType declared
                ? elements.getBinaryName((TypeElement) declared.asElement()).toString()
                : type.toString();
    }
}
