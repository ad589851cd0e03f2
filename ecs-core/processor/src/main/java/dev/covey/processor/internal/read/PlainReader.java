package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.AnnotationDeclaration;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.PlainDeclaration;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds and reads the classes and annotations that are no data types, and that the library would otherwise read by reflection. */
public final class PlainReader {
    private final Elements elements;

    public PlainReader(Elements elements) {
        this.elements = elements;
    }

    /** Returns those that are, or are within, a class. Generated code cannot name a private one. */
    public Stream<TypeElement> within(TypeElement type) {
        if (!JavaElements.isVisible(type, JavaElements.packageOf(type))) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(type).filter(this::needsDescription),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(this::within));
    }

    public PlainDeclaration read(TypeElement type) {
        boolean isEnum = type.getKind() == ElementKind.ENUM;
        return new PlainDeclaration(
                HeaderReader.sourceClass(type),
                HeaderReader.gameClass(type),
                JavaElements.stableName(type),
                type.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(JavaElements::stableName)
                        .toList(),
                isEnum ? new AnnotationReader(elements).read(type) : List.of(),
                printedFields(type));
    }

    public AnnotationDeclaration readAnnotation(TypeElement type) {
        Map<String, TypeName> members = new HashMap<>();
        Map<String, Object> defaults = new HashMap<>();
        for (ExecutableElement member : ElementFilter.methodsIn(type.getEnclosedElements())) {
            String name = member.getSimpleName().toString();
            TypeMirror result = member.getReturnType();
            boolean scalar = result.getKind().isPrimitive()
                    || (result.getKind() == TypeKind.DECLARED && JavaElements.is(result, ClassName.get(String.class)));
            members.put(name, scalar ? TypeName.get(result).withoutAnnotations() : ClassName.OBJECT);
            AnnotationValue given = member.getDefaultValue();
            if (scalar && given != null) {
                defaults.put(name, given.getValue());
            }
        }
        return new AnnotationDeclaration(HeaderReader.sourceClass(type), members, defaults);
    }

    private boolean needsDescription(TypeElement type) {
        if (type.getKind() == ElementKind.ANNOTATION_TYPE) {
            Retention retention = type.getAnnotation(Retention.class);
            return retention != null && retention.value() == RetentionPolicy.RUNTIME;
        }
        GameClass header = HeaderReader.gameClass(type);
        if (!header.roles().isEmpty() || header.is(Marker.QUERY_DATA)) {
            return false;
        }
        return type.getKind() == ElementKind.ENUM
                ? !JavaElements.packageOf(type).matches("dev\\.covey\\.\\w+\\.internal\\..*") // Those hold no states.
                : header.is(Marker.TRANSIENT)
                        || header.is(Marker.DERIVED)
                        || header.is(Marker.SHAREABLE)
                        || JavaElements.has(type, "StableName")
                        || isSystemSet(type.asType());
    }

    private Optional<List<String>> printedFields(TypeElement type) {
        // The implicit method is final, in a source and in a class file.
        boolean printsItself = ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("toString")
                        && method.getParameters().isEmpty()
                        && !method.getModifiers().contains(Modifier.FINAL));
        if (type.getKind() != ElementKind.RECORD || printsItself || !isSystemSet(type.asType())) {
            return Optional.empty();
        }
        return Optional.of(type.getRecordComponents().stream()
                .map(Element::getSimpleName)
                .map(Object::toString)
                .toList());
    }

    private static boolean isSystemSet(TypeMirror mirror) {
        return mirror.getKind() == TypeKind.DECLARED
                && ((DeclaredType) mirror).asElement() instanceof TypeElement type
                && (type.getQualifiedName().contentEquals(CoreNames.ROOT + ".SystemSet")
                        || isSystemSet(type.getSuperclass())
                        || type.getInterfaces().stream().anyMatch(PlainReader::isSystemSet));
    }
}
