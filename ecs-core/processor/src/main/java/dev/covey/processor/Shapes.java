package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Works out the shapes of the types that one generated class describes, and refuses what cannot be stored. */
final class Shapes {
    private static final Pattern PRIMITIVE_LIST =
            Pattern.compile("org\\.eclipse\\.collections\\.api\\.list\\.primitive\\.Immutable([A-Z][a-z]+)List");

    private final ProcessingEnvironment environment;
    private final String home;
    private final Map<String, Shape.Struct> structs = new LinkedHashMap<>();

    /** Creates an analysis for code that is generated into this package. */
    Shapes(ProcessingEnvironment environment, String home) {
        this.environment = environment;
        this.home = home;
    }

    /** Returns every record met so far. */
    Collection<Shape.Struct> structs() {
        return structs.values();
    }

    /** Returns the shape of a type, or nothing if it cannot be stored. */
    Optional<Shape> tryOf(TypeMirror type, Element on) {
        Map<String, Shape.Struct> before = new LinkedHashMap<>(structs);
        try {
            return Optional.of(of(type, on));
        } catch (Fault fault) {
            if (fault.isUnresolved()) {
                throw fault;
            }
            structs.keySet().retainAll(before.keySet());
            return Optional.empty();
        }
    }

    /** Returns the shape of a type, for which a box may stand in for a primitive. */
    Shape of(TypeMirror type, Element on) {
        Mirrors.requireResolved(type, on);
        TypeName name = TypeName.get(type).withoutAnnotations();
        if (name.isPrimitive() || name.isBoxedPrimitive()) {
            return new Shape.Scalar(name, name.unbox().toString().toUpperCase(Locale.ROOT));
        }
        if (!(type instanceof DeclaredType declared)) {
            throw unsupported(
                    type,
                    on,
                    type.getKind() == TypeKind.ARRAY
                            ? "Use a List or an Eclipse Collections immutable primitive list"
                            : "Name a concrete type");
        }
        TypeElement element = (TypeElement) declared.asElement();
        Mirrors.requireVisible(element, home, on);
        Optional<AnnotationMirror> codec = Mirrors.annotation(element, "UseCodec");
        return codec.isPresent() ? coded(type, codec.get(), on) : ofClass(declared, name, on);
    }

    Shape.Struct struct(TypeElement element) {
        Shape.Struct known = structs.get(element.getQualifiedName().toString());
        if (known != null) {
            return known;
        }
        Shape.Struct struct =
                new Shape.Struct(element, defaultField(element, home).orElse(null), validates(element));
        structs.put(element.getQualifiedName().toString(), struct);
        Mirrors.requireDistinctNames(element.getRecordComponents());
        for (RecordComponentElement field : element.getRecordComponents()) {
            struct.members.add(
                    new Shape.Member(field.getSimpleName().toString(), Mirrors.stableName(field), ofField(field)));
        }
        if (holdsDirectly(struct, struct, new HashSet<>())) {
            throw new Fault(
                    element,
                    element.getSimpleName()
                            + " holds itself, and a field is never null. Hold it in a List or a sealed interface.");
        }
        return struct;
    }

    Shape.Coded coded(TypeMirror type, AnnotationMirror annotation, Element on) {
        TypeElement codec = Mirrors.classes(on, annotation, "value").get(0);
        if (!Mirrors.hasPlainConstructor(codec, home)) {
            throw new Fault(
                    on,
                    "The codec " + codec.getSimpleName()
                            + " needs a constructor with no parameters that is visible from here.");
        }
        Types types = environment.getTypeUtils();
        TypeMirror expected =
                types.getDeclaredType(environment.getElementUtils().getTypeElement(Api.ROOT + ".codec.Codec"), type);
        if (!types.isSubtype(codec.asType(), expected)) {
            throw new Fault(
                    on,
                    codec.getSimpleName() + " is no codec for " + type + ". Make it implement Codec<" + type + ">.");
        }
        TypeName name = TypeName.get(type).withoutAnnotations();
        return new Shape.Coded(
                name,
                type instanceof DeclaredType declared ? Mirrors.stableName(declared.asElement()) : name.toString(),
                ClassName.get(codec));
    }

    /** Returns the name of the field that is marked as a record's default. */
    static Optional<String> defaultField(TypeElement record, String fromPackage) {
        List<VariableElement> marked = ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> Mirrors.has(field, "Default"))
                .toList();
        for (VariableElement field : marked) {
            if (marked.size() > 1
                    || !field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
                    || !Mirrors.is(field.asType(), ClassName.get(record))) {
                throw new Fault(field, "@Default goes on one static final " + record.getSimpleName() + " field.");
            }
            Mirrors.requireVisible(field, fromPackage, field);
        }
        return marked.stream().map(field -> field.getSimpleName().toString()).findFirst();
    }

    private Shape ofField(RecordComponentElement field) {
        Mirrors.requireResolved(field.asType(), field);
        if (Mirrors.isNullable(field, field.asType())) {
            throw new Fault(
                    field,
                    Mirrors.label(field)
                            + " is @Nullable, but stored data is never null. Use an empty value, Entity.NONE or a sealed interface.");
        }
        Optional<AnnotationMirror> codec = Mirrors.annotation(field, "UseCodec");
        if (codec.isPresent() && !field.asType().getKind().isPrimitive()) {
            return coded(field.asType(), codec.get(), field);
        }
        TypeName name = TypeName.get(field.asType()).withoutAnnotations();
        if (name.isBoxedPrimitive()) {
            throw new Fault(
                    field,
                    Mirrors.label(field) + " is a box, but stored data is never null. Use " + name.unbox() + ".");
        }
        return of(field.asType(), field);
    }

    private Shape ofClass(DeclaredType type, TypeName name, Element on) {
        TypeElement element = (TypeElement) type.asElement();
        String qualified = element.getQualifiedName().toString();
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        Matcher primitiveList = PRIMITIVE_LIST.matcher(qualified);
        if (qualified.equals("java.lang.String")) {
            return new Shape.Scalar(name, "STRING");
        } else if (Mirrors.is(type, Api.ENTITY)) {
            return new Shape.EntityHandle(name);
        } else if (primitiveList.matches()) {
            return new Shape.Sequence(
                    name,
                    "primitiveList",
                    new Shape.Scalar(name, primitiveList.group(1).toUpperCase(Locale.ROOT)));
        } else if ((qualified.equals("java.util.List") || qualified.equals("java.util.Set")) && arguments.size() == 1) {
            return new Shape.Sequence(name, qualified.endsWith("Set") ? "set" : "list", of(arguments.get(0), on));
        } else if (qualified.equals("java.util.Map") && arguments.size() == 2) {
            return new Shape.Mapping(name, of(arguments.get(0), on), of(arguments.get(1), on));
        } else if (!element.getTypeParameters().isEmpty()) {
            throw unsupported(
                    type, on, "Use List, Set or Map with their type arguments, or a record that is not generic");
        } else if (element.getKind() == ElementKind.ENUM) {
            List<? extends Element> constants = element.getEnclosedElements().stream()
                    .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
                    .toList();
            Mirrors.requireDistinctNames(constants);
            return new Shape.Constants(
                    ClassName.get(element),
                    Mirrors.stableName(element),
                    constants.stream().map(Mirrors::stableName).toList());
        } else if (element.getKind() == ElementKind.RECORD) {
            return struct(element);
        } else if (isSealedInterface(element)) {
            List<TypeElement> variants = variantsOf(element, on).distinct().toList();
            Mirrors.requireDistinctNames(variants);
            return new Shape.Variants(
                    ClassName.get(element),
                    Mirrors.stableName(element),
                    variants.stream().map(variant -> of(variant.asType(), on)).toList());
        }
        throw unsupported(
                type, on, "Use a primitive, enum, Entity, String, record, sealed interface, List, Set or Map");
    }

    private Stream<TypeElement> variantsOf(TypeElement sealed, Element on) {
        return sealed.getPermittedSubclasses().stream()
                .map(type -> Mirrors.declared(type, on))
                .flatMap(variant -> {
                    if (isSealedInterface(variant)) {
                        return variantsOf(variant, on);
                    }
                    if ((variant.getKind() != ElementKind.RECORD && variant.getKind() != ElementKind.ENUM)
                            || Mirrors.has(variant, "UseCodec")) {
                        throw unsupported(
                                variant.asType(),
                                on,
                                "Make every variant of " + sealed.getSimpleName() + " a record or an enum");
                    }
                    return Stream.of(variant);
                });
    }

    // Only an implicit constructor is known to do nothing. One in a class file may do anything.
    private boolean validates(TypeElement record) {
        Types types = environment.getTypeUtils();
        List<? extends RecordComponentElement> fields = record.getRecordComponents();
        return ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
                .filter(constructor -> constructor.getParameters().size() == fields.size())
                .filter(constructor -> IntStream.range(0, fields.size())
                        .allMatch(i -> types.isSameType(
                                constructor.getParameters().get(i).asType(),
                                fields.get(i).asType())))
                .noneMatch(constructor ->
                        environment.getElementUtils().getOrigin(constructor) == Elements.Origin.MANDATED);
    }

    private static boolean holdsDirectly(Shape.Struct holder, Shape.Struct wanted, Set<Shape.Struct> seen) {
        return holder.members.stream()
                .anyMatch(member -> member.shape() instanceof Shape.Struct inner
                        && (inner == wanted || (seen.add(inner) && holdsDirectly(inner, wanted, seen))));
    }

    private static boolean isSealedInterface(TypeElement element) {
        return element.getKind() == ElementKind.INTERFACE
                && element.getModifiers().contains(Modifier.SEALED);
    }

    private static Fault unsupported(TypeMirror type, Element on, String fix) {
        return new Fault(
                on,
                Mirrors.label(on) + " holds " + type + ", which Covey cannot store. " + fix
                        + "; or give it a codec with @UseCodec; or make the type that holds it @Transient.");
    }
}
