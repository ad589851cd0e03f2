package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Variance;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One use of a type, with aliases expanded and type arguments put in.
 *
 * @param declared its class or type parameter, or null for a star or a name that cannot be found
 * @param text its simple name
 */
record KspType(@Nullable KSDeclaration declared, String text, List<KspType> parts, Set<Flag> flags, Scope scope)
        implements TypeSymbol {
    private static final Pattern ERROR = Pattern.compile("<ERROR TYPE: ([^>]*)>");
    private static final Pattern COLLECTION = Pattern.compile("kotlin\\.collections\\.(Mutable)?(List|Set|Map)");
    private static final Map<String, TypeName> PRIMITIVES = Map.of(
            "kotlin.Boolean", TypeName.BOOLEAN,
            "kotlin.Byte", TypeName.BYTE,
            "kotlin.Short", TypeName.SHORT,
            "kotlin.Char", TypeName.CHAR,
            "kotlin.Int", TypeName.INT,
            "kotlin.Long", TypeName.LONG,
            "kotlin.Float", TypeName.FLOAT,
            "kotlin.Double", TypeName.DOUBLE);

    /** Returns a type in which each type parameter that is named in {@code bindings} stands for its argument. */
    static KspType of(KSType type, Map<String, KspType> bindings, Scope scope) {
        Set<Flag> flags = new HashSet<>();
        if (type.getNullability() == Nullability.PLATFORM) {
            flags.add(Flag.BOXED);
        } else if (type.isMarkedNullable()) {
            flags.addAll(Set.of(Flag.BOXED, Flag.NULLABLE));
        }
        if (type.isError()) {
            Matcher name = ERROR.matcher(type.toString());
            return new KspType(null, name.find() ? name.group(1) : type.toString(), List.of(), flags, scope);
        }
        KSDeclaration declared = type.getDeclaration();
        String text = declared.getSimpleName().asString();
        // KSP has not implemented isMutabilityFlexible, but prints such a type as a range.
        if (text.startsWith("Mutable") && type.toString().contains("..")) {
            flags.add(Flag.JAVA_COLLECTION);
        }
        KspType bound = declared instanceof KSTypeParameter ? bindings.get(text) : null;
        if (bound != null) {
            return flags.contains(Flag.NULLABLE) ? bound.without(Flag.ARGUMENT).with(flags) : bound;
        }
        List<KspType> arguments = type.getArguments().stream()
                .map(argument -> of(argument, bindings, scope))
                .toList();
        KspType use = new KspType(declared, text, arguments, flags, scope);
        return declared instanceof KSTypeAlias alias
                ? of(alias.getType().resolve(), use.bindings(), scope).with(flags)
                : use;
    }

    private static KspType of(KSTypeArgument argument, Map<String, KspType> bindings, Scope scope) {
        KSTypeReference reference = argument.getType();
        if (reference == null || argument.getVariance() == Variance.STAR) {
            return new KspType(null, "*", List.of(), Set.of(Flag.ARGUMENT, Flag.PROJECTED), scope);
        }
        KspType type = of(reference.resolve(), bindings, scope).with(Set.of(Flag.ARGUMENT, Flag.BOXED));
        return argument.getVariance() == Variance.INVARIANT ? type : type.with(Set.of(Flag.PROJECTED));
    }

    @Override
    public TypeName name() {
        if (flags.contains(Flag.PROJECTED)) {
            return WildcardTypeName.subtypeOf(Object.class);
        } else if (!(declared instanceof KSClassDeclaration)) {
            return TypeVariableName.get(text);
        }
        String qualified = qualified();
        TypeName primitive = PRIMITIVES.get(qualified);
        TypeName element = qualified.endsWith("Array") ? PRIMITIVES.get(qualified.replaceFirst("Array$", "")) : null;
        if (primitive != null) {
            return flags.contains(Flag.BOXED) ? primitive.box() : primitive;
        } else if (qualified.equals("kotlin.Unit") && !flags.contains(Flag.BOXED)) {
            return TypeName.VOID;
        } else if (isArray()) {
            // Kotlin sees Java's arrays of objects as projected.
            return ArrayTypeName.of(
                    element != null
                            ? element
                            : parts.get(0).without(Flag.PROJECTED).name());
        }
        ClassName raw = scope.jvmNameOf(declared);
        return parts.isEmpty()
                ? raw
                : ParameterizedTypeName.get(
                        raw, parts.stream().map(KspType::name).toArray(TypeName[]::new));
    }

    @Override
    public boolean isResolved() {
        return declared != null || flags.contains(Flag.PROJECTED);
    }

    @Override
    public Optional<ClassSymbol> declaration() {
        boolean isClass = !flags.contains(Flag.PROJECTED)
                && !isArray()
                && (flags.contains(Flag.BOXED) || !PRIMITIVES.containsKey(qualified()));
        return classDeclaration().filter(unused -> isClass).map(scope::classOf);
    }

    @Override
    public List<TypeSymbol> arguments() {
        return List.copyOf(parts);
    }

    @Override
    public boolean isSubtypeOf(TypeSymbol other) {
        return withSupertypes().anyMatch(each -> each.name().equals(other.name()));
    }

    @Override
    public boolean isSubtypeOf(ClassName generic) {
        return withSupertypes().anyMatch(each -> each.is(generic));
    }

    @Override
    public boolean isSubtypeOf(ClassName generic, TypeSymbol argument) {
        TypeName wanted = ParameterizedTypeName.get(generic, argument.name().box());
        return withSupertypes().anyMatch(each -> each.name().equals(wanted));
    }

    @Override
    public Optional<String> whyNotStorable() {
        if (flags.containsAll(Set.of(Flag.ARGUMENT, Flag.NULLABLE))) {
            return Optional.of("Only a whole field can be null, so use Optional there");
        } else if (qualified().startsWith("kotlin.collections.Mutable") && !flags.contains(Flag.JAVA_COLLECTION)) {
            return Optional.of("Use " + text.replace("Mutable", "") + ", and edit it through its view");
        } else if (isValueClass() && qualified().startsWith("kotlin.")) {
            return Optional.of("Use a signed number, or a class of the JDK such as java.time.Duration");
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return declared == null ? text : spelled(text, KspType::toString);
    }

    /** Returns it as Kotlin source in any file can write it. */
    String kotlin() {
        String name = declared == null ? text : Bridge.quote(qualified());
        return spelled(name, KspType::kotlin);
    }

    /** Returns the same, but with Java's lists, sets and maps as Kotlin's read-only ones. */
    String readOnlyKotlin() {
        return isCollection()
                ? spelled(Bridge.quote(qualified().replace("Mutable", "")), KspType::readOnlyKotlin)
                : kotlin();
    }

    boolean isCollection() {
        return COLLECTION.matcher(qualified()).matches();
    }

    KspType nonNull() {
        return without(Flag.NULLABLE);
    }

    boolean isNullable() {
        return flags.contains(Flag.NULLABLE);
    }

    boolean isValueClass() {
        return declared != null && KspDeclarations.isValueClass(declared);
    }

    Optional<KSClassDeclaration> classDeclaration() {
        return declared instanceof KSClassDeclaration type ? Optional.of(type) : Optional.empty();
    }

    /** Returns the type of one of its class's members, in this use. */
    KspType member(KSTypeReference type) {
        return of(type.resolve(), bindings(), scope);
    }

    List<KspType> supertypes() {
        return classDeclaration().stream()
                .flatMap(type -> KspDeclarations.stream(type.getSuperTypes()))
                .map(this::member)
                .toList();
    }

    private Stream<KspType> withSupertypes() {
        return Stream.concat(Stream.of(this), supertypes().stream().flatMap(KspType::withSupertypes));
    }

    private Map<String, KspType> bindings() {
        List<KSTypeParameter> parameters = declared == null ? List.of() : declared.getTypeParameters();
        Map<String, KspType> bindings = new HashMap<>();
        for (int i = 0; i < Math.min(parameters.size(), parts.size()); i++) {
            bindings.put(parameters.get(i).getName().asString(), parts.get(i));
        }
        return bindings;
    }

    private boolean isArray() {
        String qualified = qualified();
        return qualified.equals("kotlin.Array")
                || (qualified.endsWith("Array") && PRIMITIVES.containsKey(qualified.replaceFirst("Array$", "")));
    }

    private String qualified() {
        return declared instanceof KSClassDeclaration
                ? KspDeclarations.nameOf(declared).canonicalName()
                : text;
    }

    private String spelled(String name, Function<KspType, String> argument) {
        String arguments = parts.stream().map(argument).collect(Collectors.joining(", ", "<", ">"));
        return name + (parts.isEmpty() ? "" : arguments) + (isNullable() ? "?" : "");
    }

    private KspType with(Set<Flag> more) {
        Set<Flag> all = new HashSet<>(flags);
        all.addAll(more);
        return new KspType(declared, text, parts, all, scope);
    }

    private KspType without(Flag flag) {
        Set<Flag> rest = new HashSet<>(flags);
        rest.remove(flag);
        return new KspType(declared, text, parts, rest, scope);
    }

    /** What a use says beyond its class and its arguments. */
    enum Flag {
        NULLABLE,
        /** A number is an object here. */
        BOXED,
        /** It is another type's argument. */
        ARGUMENT,
        /** It is a star, or has {@code in} or {@code out}. */
        PROJECTED,
        /** It is one of Java's collection interfaces, which Kotlin shows as mutable. */
        JAVA_COLLECTION
    }
}
