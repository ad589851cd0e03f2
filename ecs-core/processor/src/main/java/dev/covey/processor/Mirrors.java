package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads annotations, names and visibility from the compiler's model. */
final class Mirrors {
    private Mirrors() {}

    /** Returns one of the annotations in Covey's root package. */
    static Optional<AnnotationMirror> annotation(Element element, String simpleName) {
        Optional<AnnotationMirror> own = annotation(element, Api.root(simpleName));
        // For a record in a class file, some compilers show a field's annotations only on its accessor.
        return own.isEmpty() && element instanceof RecordComponentElement field && field.getAccessor() != null
                ? annotation(field.getAccessor(), simpleName)
                : own;
    }

    static Optional<AnnotationMirror> annotation(Element element, ClassName type) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> is(mirror.getAnnotationType(), type))
                .<AnnotationMirror>map(mirror -> mirror)
                .findFirst();
    }

    static boolean has(Element element, String annotation) {
        return annotation(element, annotation).isPresent();
    }

    /** Returns a member that was given explicitly. */
    static Optional<Object> member(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    static boolean flag(Element element, String annotation, String name, boolean otherwise) {
        return annotation(element, annotation)
                .flatMap(mirror -> member(mirror, name))
                .map(Boolean.TRUE::equals)
                .orElse(otherwise);
    }

    static List<Object> values(AnnotationMirror annotation, String name) {
        return member(annotation, name)
                .map(value -> value instanceof List<?> list
                        ? list.stream()
                                .map(each -> ((AnnotationValue) each).getValue())
                                .toList()
                        : List.of(value))
                .orElse(List.of());
    }

    static List<TypeElement> classes(Element on, AnnotationMirror annotation, String name) {
        return values(annotation, name).stream()
                .map(value -> {
                    if (value instanceof TypeMirror type) {
                        return declared(type, on);
                    }
                    throw Fault.unresolved(on, "A class in " + annotation + " cannot be found.");
                })
                .toList();
    }

    /** Returns the class or interface that a type names. */
    static TypeElement declared(TypeMirror type, Element on) {
        requireResolved(type, on);
        if (type instanceof DeclaredType declared) {
            return (TypeElement) declared.asElement();
        }
        throw new Fault(
                on,
                "Expected a class here, but found " + type + ". Name one, and wrap an array in a class of your own.");
    }

    static void requireResolved(TypeMirror type, Element on) {
        if (type.getKind() == TypeKind.ERROR) {
            throw Fault.unresolved(on, "The type " + type + " cannot be found.");
        }
    }

    static boolean is(TypeMirror type, ClassName name) {
        return type instanceof DeclaredType declared
                && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(name.canonicalName());
    }

    static boolean isNullable(Element element, TypeMirror type) {
        return Stream.concat(element.getAnnotationMirrors().stream(), type.getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }

    static String stableName(Element element) {
        String natural = element instanceof TypeElement type
                ? type.getQualifiedName().toString()
                : element.getSimpleName().toString();
        return pinnedName(element).orElse(natural);
    }

    static Optional<String> pinnedName(Element element) {
        Optional<String> pinned = annotation(element, "StableName")
                .flatMap(mirror -> member(mirror, "value"))
                .map(Object::toString);
        if (pinned.filter(name -> name.isBlank() || name.length() > 200).isPresent()) {
            throw new Fault(element, "A stable name has from 1 to 200 characters.");
        }
        return pinned;
    }

    static void requireDistinctNames(List<? extends Element> elements) {
        Set<String> names = new HashSet<>();
        for (Element element : elements) {
            if (!names.add(stableName(element))) {
                throw new Fault(
                        element, "The stable name " + stableName(element) + " is used twice. Change a @StableName.");
            }
        }
    }

    /** Returns the name of a class that is generated beside a type: {@code A.B} and {@code Mut} give {@code A_BMut}. */
    static ClassName companion(TypeElement type, String suffix) {
        ClassName name = ClassName.get(type);
        return ClassName.get(
                name.packageName(), String.join("_", name.simpleNames()).replace('$', '_') + suffix);
    }

    /** Returns the modifiers of a generated class that is as visible as a type. */
    static Modifier[] visibilityOf(TypeElement type) {
        return enclosing(type).allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC))
                ? new Modifier[] {Modifier.PUBLIC}
                : new Modifier[0];
    }

    static boolean isVisible(Element element, String fromPackage) {
        return enclosing(element)
                .allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC)
                        || (!each.getModifiers().contains(Modifier.PRIVATE)
                                && packageOf(each).equals(fromPackage)));
    }

    static void requireVisible(Element element, String fromPackage, Element on) {
        if (!isVisible(element, fromPackage)) {
            throw new Fault(
                    on,
                    element.getSimpleName() + " is hidden from the generated code. Make it and what encloses it "
                            + (packageOf(element).equals(fromPackage) ? "package-private or public." : "public."));
        }
    }

    static boolean hasPlainConstructor(TypeElement type, String fromPackage) {
        return !type.getModifiers().contains(Modifier.ABSTRACT)
                && (type.getNestingKind() == NestingKind.TOP_LEVEL
                        || type.getModifiers().contains(Modifier.STATIC))
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor ->
                                constructor.getParameters().isEmpty() && isVisible(constructor, fromPackage));
    }

    static String packageOf(Element element) {
        return packageElementOf(element).getQualifiedName().toString();
    }

    static PackageElement packageElementOf(Element element) {
        Element outer = element;
        while (!(outer instanceof PackageElement)) {
            outer = Objects.requireNonNull(outer.getEnclosingElement());
        }
        return (PackageElement) outer;
    }

    /** Returns a name as errors use it, such as {@code Combat.move}. */
    static String label(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement()).getSimpleName() + "." + member.getSimpleName();
    }

    /** Returns an element that the compiler can point at. In JDK 17 a record component has no position, but its field has. */
    static Element withPosition(Element element) {
        if (element.getKind() != ElementKind.RECORD_COMPONENT) {
            return element;
        }
        return ElementFilter.fieldsIn(ownerOf(element).getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().equals(element.getSimpleName()))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(element);
    }

    static TypeElement ownerOf(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    private static Stream<Element> enclosing(Element element) {
        return Stream.iterate(element, each -> !(each instanceof PackageElement), Element::getEnclosingElement);
    }
}
