package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.CoreNames;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads annotations, names and visibility from the compiler's model. */
public final class JavaElements {
    private JavaElements() {}

    /** Returns one of the annotations in Covey's root package. */
    public static Optional<AnnotationMirror> annotation(Element element, String simpleName) {
        return annotation(element, CoreNames.root(simpleName));
    }

    public static Optional<AnnotationMirror> annotation(Element element, ClassName type) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> is(mirror.getAnnotationType(), type))
                .<AnnotationMirror>map(mirror -> mirror)
                .findFirst();
    }

    public static boolean has(Element element, String annotation) {
        return annotation(element, annotation).isPresent();
    }

    /** Returns whether a class or one of its superclasses has an annotation of Covey's. */
    public static boolean inherits(TypeElement type, String annotation) {
        return has(type, annotation)
                || (type.getSuperclass() instanceof DeclaredType parent
                        && inherits((TypeElement) parent.asElement(), annotation));
    }

    /** Returns a member that was given explicitly. */
    private static Optional<Object> member(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    public static List<Object> values(AnnotationMirror annotation, String name) {
        return member(annotation, name)
                .map(value -> value instanceof List<?> list
                        ? list.stream()
                                .map(each -> ((AnnotationValue) each).getValue())
                                .toList()
                        : List.of(value))
                .orElse(List.of());
    }

    public static boolean is(TypeMirror type, ClassName name) {
        return type instanceof DeclaredType declared
                && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(name.canonicalName());
    }

    public static List<ExecutableElement> systemsOf(TypeElement owner) {
        return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(method -> has(method, "GameSystem"))
                .toList();
    }

    /** Returns whether a type and all that encloses it are public. */
    public static boolean isPublic(TypeElement type) {
        return enclosing(type).allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC));
    }

    /** Returns whether code that is generated into a package can name an element. */
    public static boolean isVisible(Element element, String fromPackage) {
        return enclosing(element)
                .allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC)
                        || (!each.getModifiers().contains(Modifier.PRIVATE)
                                && packageOf(each).equals(fromPackage)));
    }

    public static String packageOf(Element element) {
        return packageElementOf(element).getQualifiedName().toString();
    }

    public static PackageElement packageElementOf(Element element) {
        Element outer = element;
        while (!(outer instanceof PackageElement)) {
            outer = Objects.requireNonNull(outer.getEnclosingElement());
        }
        return (PackageElement) outer;
    }

    public static TypeElement ownerOf(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    private static Stream<Element> enclosing(Element element) {
        return Stream.iterate(element, each -> !(each instanceof PackageElement), Element::getEnclosingElement);
    }
}
