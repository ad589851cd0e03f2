package dev.covey.processor.internal.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.covey.processor.internal.model.Construction;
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
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.ConstantSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    private final String home;
    private final Map<String, RecordShape> records = new LinkedHashMap<>();
    private boolean forTransient;
    private int genericDepth;

    /** Creates an analysis for code that is generated into this package. */
    ShapeReader(String home) {
        this.home = home;
    }

    static TypeName optionalOf(TypeName value) {
        return ParameterizedTypeName.get(ClassName.get(Optional.class), value.box());
    }

    /** Returns every record met so far. */
    List<RecordShape> records() {
        return List.copyOf(records.values());
    }

    /** Returns the shape of a type, or nothing if it cannot be stored. */
    Optional<ValueShape> tryOf(TypeSymbol type, Symbol on) {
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
    Optional<ValueShape> tryOfTransient(ClassSymbol record) {
        forTransient = true;
        try {
            return tryOf(record.type(), record);
        } finally {
            forTransient = false;
        }
    }

    /** Returns the shape of a type, for which a box may stand in for a primitive. */
    private ValueShape of(TypeSymbol type, Symbol on) {
        type.requireResolved(on);
        Optional<String> objection = type.whyNotStorable();
        if (objection.isPresent()) {
            throw unsupported(type, on, objection.get());
        }
        TypeName name = type.name();
        if (name.isPrimitive() || name.isBoxedPrimitive()) {
            return new ScalarShape(name, name.unbox().toString().toUpperCase(Locale.ROOT));
        }
        ClassSymbol declared = type.declaration()
                .orElseThrow(() -> unsupported(
                        type,
                        on,
                        name instanceof ArrayTypeName
                                ? "Use a List or an Eclipse Collections immutable primitive list"
                                : "Name a concrete type"));
        declared.requireVisible(home, on);
        Optional<AnnotationSymbol> codec = declared.annotation("UseCodec");
        return codec.isPresent() ? coded(type, codec.get(), on) : ofClass(type, declared, on);
    }

    EnumShape enumeration(ClassSymbol declared) {
        List<Symbol> constants = declared.constants();
        Symbol.requireDistinctNames(constants);
        return new EnumShape(
                declared.className(),
                declared.stableName(),
                constants.stream().map(Symbol::stableName).toList(),
                markedDefault(declared.type(), declared));
    }

    RecordShape record(ClassSymbol declared) {
        return record(declared.type(), declared);
    }

    /** Returns the package that the code is generated into. */
    String home() {
        return home;
    }

    private RecordShape record(TypeSymbol type, ClassSymbol declared) {
        String key = type.name().toString();
        RecordShape known = records.get(key);
        if (known != null) {
            return known;
        }
        declared.requirePlainData();
        Optional<CodeBlock> marked = markedDefault(type, declared);
        RecordShape record = new RecordShape(
                type.name(),
                declared.stableName(),
                new Construction(
                        declared.constructor(type),
                        declared.validates(),
                        marked,
                        marked.isPresent() ? Optional.empty() : declared.fieldDefaults(type)),
                declared.keptAnnotations());
        records.put(key, record);
        List<FieldSymbol> fields = declared.fields();
        Symbol.requireDistinctNames(fields);
        for (FieldSymbol field : fields) {
            record.add(new FieldShape(
                    field.javaName(),
                    field.stableName(),
                    ofField(type, field),
                    field.getter(type),
                    field.property(),
                    field.keptAnnotations(),
                    field.location()));
        }
        if (record.holdsItself()) {
            throw declared.error(declared.name()
                    + " holds itself, and a field is never null. Hold it in a List or a sealed interface.");
        }
        return record;
    }

    CodedShape coded(TypeSymbol type, AnnotationSymbol annotation, Symbol on) {
        ClassSymbol codec = annotation.classes("value", on).get(0);
        Optional<CodeBlock> singleton = codec.singleton();
        if (singleton.isPresent()) {
            codec.requireVisible(home, on);
        } else if (!codec.hasPlainConstructor(home)) {
            throw on.error(
                    "The codec " + codec.name() + " needs a constructor with no parameters that is visible from here.");
        }
        if (!codec.type().isSubtypeOf(ClassName.get(CoreNames.ROOT + ".codec", "Codec"), type)) {
            throw on.error(codec.name() + " is no codec for " + type + ". Make it implement Codec<" + type + ">.");
        }
        return new CodedShape(
                type.name(),
                type.declaration().map(Symbol::stableName).orElseGet(type.name()::toString),
                singleton.orElseGet(() -> CodeBlock.of("new $T()", codec.className())));
    }

    /** Returns the value that is marked as the default. That of a generic record serves the use that it is of. */
    private Optional<CodeBlock> markedDefault(TypeSymbol type, ClassSymbol declared) {
        List<ConstantSymbol> marked = declared.markedDefaults();
        for (ConstantSymbol field : marked) {
            if (marked.size() > 1 || !field.isStaticFinal() || !field.type().is(declared.className())) {
                throw field.error("@Default goes on one static final " + declared.name() + " field.");
            }
            field.requireVisible(home, field);
        }
        return marked.stream()
                .filter(field -> field.type().isSubtypeOf(type))
                .map(ConstantSymbol::value)
                .findFirst();
    }

    private ValueShape ofField(TypeSymbol record, FieldSymbol field) {
        field.type().requireResolved(field);
        TypeSymbol type = field.typeIn(record);
        TypeName declared = field.type().name();
        Optional<AnnotationSymbol> codec = field.annotation("UseCodec").filter(unused -> !declared.isPrimitive());
        if (field.isOptional()) {
            field.location().require(!forTransient, "A transient record with an optional is held by reference.");
            ValueShape present = codec.isPresent() ? coded(type, codec.get(), field) : of(type, field);
            return new CollectionShape(optionalOf(present.javaType()), Container.OPTIONAL, present);
        } else if (field.isNullable()) {
            throw field.error(field.label()
                    + " is @Nullable, but stored data is never null. Use Optional, an empty value or Entity.NONE.");
        } else if (codec.isPresent()) {
            return coded(type, codec.get(), field);
        } else if (declared.isBoxedPrimitive()) {
            throw field.error(
                    field.label() + " is a box, but stored data is never null. Use " + declared.unbox() + ".");
        }
        return of(type, field);
    }

    private ValueShape ofClass(TypeSymbol type, ClassSymbol declared, Symbol on) {
        TypeName name = type.name();
        String qualified = declared.className().canonicalName();
        Optional<Container> container = Container.named(qualified);
        Matcher primitiveList = PRIMITIVE_LIST.matcher(qualified);
        Matcher primitiveOptional = PRIMITIVE_OPTIONAL.matcher(qualified);
        if (qualified.equals("java.lang.String")) {
            return new ScalarShape(name, "STRING");
        } else if (type.is(CoreNames.ENTITY)) {
            return new EntityShape(name);
        } else if (primitiveList.matches()) {
            return ofPrimitives(name, Container.PRIMITIVE_LIST, primitiveList);
        } else if (primitiveOptional.matches() && !forTransient) {
            return ofPrimitives(name, Container.PRIMITIVE_OPTIONAL, primitiveOptional);
        } else if (STANDARD.containsKey(qualified) && !forTransient) {
            return new StandardShape(name, STANDARD.get(qualified));
        } else if (container.isPresent() && (!forTransient || INTERFACES.contains(container.get()))) {
            return ofContainer(type, container.get(), on);
        } else if (declared.kind() == ClassSymbol.Kind.ENUM) {
            return enumeration(declared);
        } else if (declared.kind() == ClassSymbol.Kind.RECORD && !declared.isGeneric()) {
            return record(declared);
        } else if (declared.kind() == ClassSymbol.Kind.RECORD && !forTransient) {
            return genericRecord(type, declared, on);
        } else if (declared.isGeneric()) {
            throw unsupported(type, on, "Use List, Set or Map, or LinkedHashSet or LinkedHashMap to keep an order");
        } else if (declared.isSealed()) {
            Map<ClassName, ClassSymbol> variants = new LinkedHashMap<>();
            variantsOf(declared, on).forEach(variant -> variants.putIfAbsent(variant.className(), variant));
            Symbol.requireDistinctNames(List.copyOf(variants.values()));
            return new SealedShape(
                    declared.className(),
                    declared.stableName(),
                    variants.values().stream()
                            .map(variant -> of(variant.type(), on))
                            .toList());
        }
        throw unsupported(
                type, on, "Use a primitive, enum, Entity, String, record, sealed interface, List, Set or Map");
    }

    private static ValueShape ofPrimitives(TypeName name, Container container, Matcher className) {
        return new CollectionShape(
                name, container, new ScalarShape(name, className.group(1).toUpperCase(Locale.ROOT)));
    }

    private ValueShape ofContainer(TypeSymbol type, Container container, Symbol on) {
        List<TypeSymbol> arguments = requireArguments(type, on);
        ValueShape first = of(arguments.get(0), on);
        switch (container) {
            case SORTED_SET, TREE_SET, SORTED_MAP, TREE_MAP -> {
                if (!arguments.get(0).isSubtypeOf(ClassName.get(Comparable.class))) {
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
                ? new CollectionShape(type.name(), container, first)
                : new MapShape(type.name(), container, first, of(arguments.get(1), on));
    }

    private RecordShape genericRecord(TypeSymbol type, ClassSymbol declared, Symbol on) {
        requireArguments(type, on);
        try {
            if (++genericDepth > MAX_GENERIC_DEPTH) {
                throw on.error(on.label() + " nests generic records too deeply: limit=" + MAX_GENERIC_DEPTH
                        + ". If a record holds itself, give it the same type arguments there.");
            }
            return record(type, declared);
        } finally {
            genericDepth--;
        }
    }

    private static List<TypeSymbol> requireArguments(TypeSymbol type, Symbol on) {
        List<TypeSymbol> arguments = type.arguments();
        arguments.forEach(each -> each.requireResolved(on));
        if (arguments.isEmpty() || arguments.stream().anyMatch(each -> each.name() instanceof WildcardTypeName)) {
            throw unsupported(type, on, "Name a concrete type for each of its type arguments");
        }
        return arguments;
    }

    private static Stream<ClassSymbol> variantsOf(ClassSymbol sealed, Symbol on) {
        return sealed.variants().stream()
                .map(type -> type.requireClass(on))
                // Without a permits clause, each compiler has an order of its own.
                .sorted(Comparator.comparing(variant -> variant.className().canonicalName()))
                .flatMap(variant -> {
                    if (variant.isSealed()) {
                        return variantsOf(variant, on);
                    }
                    if ((variant.kind() != ClassSymbol.Kind.RECORD && variant.kind() != ClassSymbol.Kind.ENUM)
                            || variant.has("UseCodec")) {
                        throw unsupported(
                                variant.type(), on, "Make every variant of " + sealed.name() + " a record or an enum");
                    }
                    return Stream.of(variant);
                });
    }

    private static DeclarationException unsupported(TypeSymbol type, Symbol on, String fix) {
        return on.error(on.label() + " holds " + type + ", which Covey cannot store. " + fix
                + "; or give it a codec with @UseCodec; or make the type that holds it @Transient.");
    }
}
