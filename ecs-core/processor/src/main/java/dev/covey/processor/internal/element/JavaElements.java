package dev.covey.processor.internal.element;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;
import static dev.covey.processor.internal.element.ElementLocation.unresolvedAt;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.CoreNames;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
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
public final class JavaElements {
    private JavaElements() {}

    /** Returns one of the annotations in Covey's root package. */
    public static Optional<AnnotationMirror> annotation(Element element, String simpleName) {
        Optional<AnnotationMirror> own = annotation(element, CoreNames.root(simpleName));
        // For a record in a class file, some compilers show a field's annotations only on its accessor.
        return own.isEmpty() && element instanceof RecordComponentElement field && field.getAccessor() != null
                ? annotation(field.getAccessor(), simpleName)
                : own;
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

    public static boolean flag(Element element, String annotation, String name, boolean otherwise) {
        return annotation(element, annotation)
                .flatMap(mirror -> member(mirror, name))
                .map(Boolean.TRUE::equals)
                .orElse(otherwise);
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

    public static List<TypeElement> classes(Element on, AnnotationMirror annotation, String name) {
        return values(annotation, name).stream()
                .map(value -> {
                    if (value instanceof TypeMirror type) {
                        return declared(type, on);
                    }
                    throw unresolvedAt(on, "A class in " + annotation + " cannot be found.");
                })
                .toList();
    }

    /** Returns the class or interface that a type names. */
    public static TypeElement declared(TypeMirror type, Element on) {
        requireResolved(type, on);
        if (type instanceof DeclaredType declared) {
            return (TypeElement) declared.asElement();
        }
        throw errorAt(
                on,
                "Expected a class here, but found " + type + ". Name one, and wrap an array in a class of your own.");
    }

    public static void requireResolved(TypeMirror type, Element on) {
        if (type.getKind() == TypeKind.ERROR) {
            throw unresolvedAt(on, "The type " + type + " cannot be found.");
        }
    }

    public static boolean is(TypeMirror type, ClassName name) {
        return type instanceof DeclaredType declared
                && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(name.canonicalName());
    }

    /** Returns whether it has a {@code @Nullable} of any library, as a declaration's annotation or as a type's. */
    public static boolean isNullable(Element element, TypeMirror type) {
        return Stream.concat(element.getAnnotationMirrors().stream(), type.getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }

    /** Returns the name under which files know an element: its {@code @StableName}, or else its name in the source. */
    public static String stableName(Element element) {
        String natural = element instanceof TypeElement type
                ? type.getQualifiedName().toString()
                : element.getSimpleName().toString();
        return pinnedName(element).orElse(natural);
    }

    public static Optional<String> pinnedName(Element element) {
        Optional<String> pinned = annotation(element, "StableName")
                .flatMap(mirror -> member(mirror, "value"))
                .map(Object::toString);
        if (pinned.filter(name -> name.isBlank() || name.length() > 200).isPresent()) {
            throw errorAt(element, "A stable name has from 1 to 200 characters.");
        }
        return pinned;
    }

    public static void requireDistinctNames(List<? extends Element> elements) {
        Set<String> names = new HashSet<>();
        for (Element element : elements) {
            if (!names.add(stableName(element))) {
                throw errorAt(
                        element, "The stable name " + stableName(element) + " is used twice. Change a @StableName.");
            }
        }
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

    public static void requireVisible(Element element, String fromPackage, Element on) {
        if (!isVisible(element, fromPackage)) {
            throw errorAt(
                    on,
                    element.getSimpleName() + " is hidden from the generated code. Make it and what encloses it "
                            + (packageOf(element).equals(fromPackage) ? "package-private or public." : "public."));
        }
    }

    public static boolean hasPlainConstructor(TypeElement type, String fromPackage) {
        return !type.getModifiers().contains(Modifier.ABSTRACT)
                && (type.getNestingKind() == NestingKind.TOP_LEVEL
                        || type.getModifiers().contains(Modifier.STATIC))
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor ->
                                constructor.getParameters().isEmpty() && isVisible(constructor, fromPackage));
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

    /** Returns a name as errors use it, such as {@code Combat.move}. */
    public static String label(Element member) {
        Element outer = member.getEnclosingElement(); // Eclipse's compiler may give none for a parameter.
        return (outer == null ? "" : outer.getSimpleName() + ".") + member.getSimpleName();
    }

    public static TypeElement ownerOf(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    private static Stream<Element> enclosing(Element element) {
        return Stream.iterate(element, each -> !(each instanceof PackageElement), Element::getEnclosingElement);
    }
}
