package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.Ecj;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.Container;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.CodedShape;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.MapShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.SealedShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.Comparator;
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
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Works out the shapes of the types that one generated class describes, and refuses what cannot be stored. Each record is read
 * once, so one that leads back to itself gets the same shape.
 */
final class ShapeReader {
    private static final Pattern PRIMITIVE_LIST =
            Pattern.compile("org\\.eclipse\\.collections\\.api\\.list\\.primitive\\.Immutable([A-Z][a-z]+)List");
    private static final Pattern PRIMITIVE_OPTIONAL = Pattern.compile("java\\.util\\.Optional(Int|Long|Double)");
    private static final Map<String, String> STANDARD = Map.of(
            "java.util.UUID", "UUID",
            "java.util.BitSet", "BIT_SET",
            "java.math.BigInteger", "BIG_INTEGER",
            "java.math.BigDecimal", "BIG_DECIMAL",
            "java.time.Duration", "DURATION",
            "java.time.Instant", "INSTANT");
    private static final Set<Container> INTERFACES = Set.of(Container.LIST, Container.SET, Container.MAP);
    // A record such as Node<T>(List<Node<List<T>>> next) has uses without end.
    private static final int MAX_GENERIC_DEPTH = 12;

    private final ProcessingEnvironment environment;
    private final AnnotationReader annotations;
    private final String home;
    private final Map<String, RecordShape> records = new LinkedHashMap<>();
    private boolean forTransient;
    private int genericDepth;

    /** Creates an analysis for code that is generated into this package. */
    ShapeReader(ProcessingEnvironment environment, String home) {
        this.environment = environment;
        this.home = home;
        annotations = new AnnotationReader(environment.getElementUtils());
    }

    /** Returns every record met so far. */
    List<RecordShape> records() {
        return List.copyOf(records.values());
    }

    /** Returns the shape of a type, or nothing if it cannot be stored. */
    Optional<ValueShape> tryOf(TypeMirror type, Element on) {
        Map<String, RecordShape> before = new LinkedHashMap<>(records);
        try {
            return Optional.of(of(type, on));
        } catch (DeclarationException error) {
            if (error.isUnresolved()) {
                throw error;
            }
            // The records that were begun on the way are incomplete, and must not be written.
            records.keySet().retainAll(before.keySet());
            return Optional.empty();
        }
    }

    /**
     * Does the same for a transient record. One that holds an object of the JDK other than a string or a plain list, set or map has no
     * shape. It is then held by reference, so the game can go on changing that object in place, and no limit applies.
     */
    Optional<ValueShape> tryOfTransient(TypeElement record) {
        forTransient = true;
        try {
            return tryOf(record.asType(), record);
        } finally {
            forTransient = false;
        }
    }

    /** Returns the shape of a type, for which a box may stand in for a primitive. */
    private ValueShape of(TypeMirror type, Element on) {
        JavaElements.requireResolved(type, on);
        TypeName name = TypeName.get(type).withoutAnnotations();
        if (name.isPrimitive() || name.isBoxedPrimitive()) {
            return new ScalarShape(name, name.unbox().toString().toUpperCase(Locale.ROOT));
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
        JavaElements.requireVisible(element, home, on);
        Optional<AnnotationMirror> codec = JavaElements.annotation(element, "UseCodec");
        return codec.isPresent() ? coded(type, codec.get(), on) : ofClass(declared, name, on);
    }

    EnumShape enumeration(TypeElement element) {
        List<? extends Element> constants = element.getEnclosedElements().stream()
                .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
                .toList();
        JavaElements.requireDistinctNames(constants);
        return new EnumShape(
                ClassName.get(element),
                JavaElements.stableName(element),
                constants.stream().map(JavaElements::stableName).toList(),
                defaultField((DeclaredType) element.asType()));
    }

    RecordShape record(TypeElement element) {
        return record((DeclaredType) element.asType(), ClassName.get(element));
    }

    /** Returns the package that the code is generated into. */
    String home() {
        return home;
    }

    private RecordShape record(DeclaredType type, TypeName name) {
        RecordShape known = records.get(name.toString());
        if (known != null) {
            return known;
        }
        TypeElement element = (TypeElement) type.asElement();
        RecordShape record = new RecordShape(
                name,
                JavaElements.stableName(element),
                defaultField(type).orElse(null),
                validates(element),
                annotations.read(element));
        records.put(name.toString(), record);
        JavaElements.requireDistinctNames(element.getRecordComponents());
        for (RecordComponentElement field : element.getRecordComponents()) {
            record.add(new FieldShape(
                    field.getSimpleName().toString(),
                    JavaElements.stableName(field),
                    ofField(type, field),
                    annotations.read(field),
                    new ElementLocation(field)));
        }
        if (record.holdsItself()) {
            throw errorAt(
                    element,
                    element.getSimpleName()
                            + " holds itself, and a field is never null. Hold it in a List or a sealed interface.");
        }
        return record;
    }

    CodedShape coded(TypeMirror type, AnnotationMirror annotation, Element on) {
        TypeElement codec = JavaElements.classes(on, annotation, "value").get(0);
        if (!JavaElements.hasPlainConstructor(codec, home)) {
            throw errorAt(
                    on,
                    "The codec " + codec.getSimpleName()
                            + " needs a constructor with no parameters that is visible from here.");
        }
        Types types = environment.getTypeUtils();
        TypeMirror expected = types.getDeclaredType(
                environment.getElementUtils().getTypeElement(CoreNames.ROOT + ".codec.Codec"), type);
        if (!types.isSubtype(codec.asType(), expected)) {
            throw errorAt(
                    on,
                    codec.getSimpleName() + " is no codec for " + type + ". Make it implement Codec<" + type + ">.");
        }
        TypeName name = TypeName.get(type).withoutAnnotations();
        return new CodedShape(
                name,
                type instanceof DeclaredType declared ? JavaElements.stableName(declared.asElement()) : name.toString(),
                ClassName.get(codec));
    }

    /** Returns the name of the field that is marked as the default. That of a generic record serves the use that it is of. */
    private Optional<String> defaultField(DeclaredType type) {
        TypeElement record = (TypeElement) type.asElement();
        List<VariableElement> marked = ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> JavaElements.has(field, "Default"))
                .toList();
        for (VariableElement field : marked) {
            if (marked.size() > 1
                    || !field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
                    || !JavaElements.is(field.asType(), ClassName.get(record))) {
                throw errorAt(field, "@Default goes on one static final " + record.getSimpleName() + " field.");
            }
            JavaElements.requireVisible(field, home, field);
        }
        return marked.stream()
                .filter(field -> environment.getTypeUtils().isSubtype(field.asType(), type))
                .map(field -> field.getSimpleName().toString())
                .findFirst();
    }

    private ValueShape ofField(DeclaredType record, RecordComponentElement field) {
        JavaElements.requireResolved(field.asType(), field);
        TypeMirror type = record.getTypeArguments().isEmpty()
                ? field.asType()
                : ((ExecutableType) environment.getTypeUtils().asMemberOf(record, field.getAccessor())).getReturnType();
        if (JavaElements.isNullable(field, type)) {
            throw errorAt(
                    field,
                    JavaElements.label(field)
                            + " is @Nullable, but stored data is never null. Use Optional, an empty value or Entity.NONE.");
        }
        Optional<AnnotationMirror> codec = JavaElements.annotation(field, "UseCodec");
        if (codec.isPresent() && !field.asType().getKind().isPrimitive()) {
            return coded(type, codec.get(), field);
        }
        TypeName name = TypeName.get(field.asType()).withoutAnnotations();
        if (name.isBoxedPrimitive()) {
            throw errorAt(
                    field,
                    JavaElements.label(field) + " is a box, but stored data is never null. Use " + name.unbox() + ".");
        }
        return of(type, field);
    }

    private ValueShape ofClass(DeclaredType type, TypeName name, Element on) {
        TypeElement element = (TypeElement) type.asElement();
        String qualified = element.getQualifiedName().toString();
        Optional<Container> container = Container.named(qualified);
        Matcher primitiveList = PRIMITIVE_LIST.matcher(qualified);
        Matcher primitiveOptional = PRIMITIVE_OPTIONAL.matcher(qualified);
        if (qualified.equals("java.lang.String")) {
            return new ScalarShape(name, "STRING");
        } else if (JavaElements.is(type, CoreNames.ENTITY)) {
            return new EntityShape(name);
        } else if (primitiveList.matches()) {
            return ofPrimitives(name, Container.PRIMITIVE_LIST, primitiveList);
        } else if (primitiveOptional.matches() && !forTransient) {
            return ofPrimitives(name, Container.PRIMITIVE_OPTIONAL, primitiveOptional);
        } else if (STANDARD.containsKey(qualified) && !forTransient) {
            return new StandardShape(name, STANDARD.get(qualified));
        } else if (container.isPresent() && (!forTransient || INTERFACES.contains(container.get()))) {
            return ofContainer(type, name, container.get(), on);
        } else if (element.getKind() == ElementKind.ENUM) {
            return enumeration(element);
        } else if (element.getKind() == ElementKind.RECORD
                && element.getTypeParameters().isEmpty()) {
            return record(element);
        } else if (element.getKind() == ElementKind.RECORD && !forTransient) {
            return genericRecord(type, name, on);
        } else if (!element.getTypeParameters().isEmpty()) {
            throw unsupported(type, on, "Use List, Set or Map, or LinkedHashSet or LinkedHashMap to keep an order");
        } else if (isSealedInterface(element)) {
            List<TypeElement> variants = variantsOf(element, on).distinct().toList();
            JavaElements.requireDistinctNames(variants);
            return new SealedShape(
                    ClassName.get(element),
                    JavaElements.stableName(element),
                    variants.stream().map(variant -> of(variant.asType(), on)).toList());
        }
        throw unsupported(
                type, on, "Use a primitive, enum, Entity, String, record, sealed interface, List, Set or Map");
    }

    private static ValueShape ofPrimitives(TypeName name, Container container, Matcher className) {
        return new CollectionShape(
                name, container, new ScalarShape(name, className.group(1).toUpperCase(Locale.ROOT)));
    }

    private ValueShape ofContainer(DeclaredType type, TypeName name, Container container, Element on) {
        List<? extends TypeMirror> arguments = requireArguments(type, on);
        ValueShape first = of(arguments.get(0), on);
        switch (container) {
            case SORTED_SET, TREE_SET, SORTED_MAP, TREE_MAP -> {
                Types types = environment.getTypeUtils();
                TypeElement comparable = environment.getElementUtils().getTypeElement(Comparable.class.getName());
                if (!types.isSubtype(arguments.get(0), types.erasure(comparable.asType()))) {
                    throw unsupported(type, on, "Make " + arguments.get(0) + " Comparable, or use Set or Map");
                }
            }
            case ENUM_SET, ENUM_MAP -> {
                if (!(first instanceof EnumShape keys) || keys.constantNames().isEmpty()) {
                    throw unsupported(type, on, "Use Set or Map for an enum that has a codec or no constants");
                }
            }
            default -> {}
        }
        return arguments.size() == 1
                ? new CollectionShape(name, container, first)
                : new MapShape(name, container, first, of(arguments.get(1), on));
    }

    private RecordShape genericRecord(DeclaredType type, TypeName name, Element on) {
        requireArguments(type, on);
        try {
            if (++genericDepth > MAX_GENERIC_DEPTH) {
                throw errorAt(
                        on,
                        JavaElements.label(on) + " nests generic records too deeply: limit=" + MAX_GENERIC_DEPTH
                                + ". If a record holds itself, give it the same type arguments there.");
            }
            return record(type, name);
        } finally {
            genericDepth--;
        }
    }

    private static List<? extends TypeMirror> requireArguments(DeclaredType type, Element on) {
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        if (arguments.isEmpty() || arguments.stream().anyMatch(each -> each.getKind() == TypeKind.WILDCARD)) {
            throw unsupported(type, on, "Name a concrete type for each of its type arguments");
        }
        arguments.forEach(each -> JavaElements.requireResolved(each, on));
        return arguments;
    }

    private Stream<TypeElement> variantsOf(TypeElement sealed, Element on) {
        return sealed.getPermittedSubclasses().stream()
                .map(type -> JavaElements.declared(type, on))
                // Without a permits clause, each compiler has an order of its own.
                .sorted(Comparator.comparing(
                        variant -> variant.getQualifiedName().toString()))
                .flatMap(variant -> {
                    if (isSealedInterface(variant)) {
                        return variantsOf(variant, on);
                    }
                    if ((variant.getKind() != ElementKind.RECORD && variant.getKind() != ElementKind.ENUM)
                            || JavaElements.has(variant, "UseCodec")) {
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
                .noneMatch(
                        constructor -> environment.getElementUtils().getOrigin(constructor) == Elements.Origin.MANDATED
                                || Ecj.supplied(constructor));
    }

    private static boolean isSealedInterface(TypeElement element) {
        return element.getKind() == ElementKind.INTERFACE
                && element.getModifiers().contains(Modifier.SEALED);
    }

    private static DeclarationException unsupported(TypeMirror type, Element on, String fix) {
        return errorAt(
                on,
                JavaElements.label(on) + " holds " + type + ", which Covey cannot store. " + fix
                        + "; or give it a codec with @UseCodec; or make the type that holds it @Transient.");
    }
}
