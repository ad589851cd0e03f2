package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.KSValueArgument;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One use of an annotation. */
record KspAnnotation(KSAnnotation use, KSClassDeclaration type, Scope scope) implements AnnotationSymbol {
    static Stream<KspAnnotation> on(KSAnnotated annotated, Scope scope) {
        return KspDeclarations.stream(annotated.getAnnotations()).flatMap(use -> of(use, scope).stream());
    }

    // One that cannot be found is left to the compiler.
    private static Optional<KspAnnotation> of(KSAnnotation use, Scope scope) {
        return scope.typeOf(use.getAnnotationType())
                .classDeclaration()
                .map(type -> new KspAnnotation(use, type, scope));
    }

    boolean is(ClassName name) {
        return KspDeclarations.nameOf(type).equals(name);
    }

    /** Returns whether it is kept at run time, which is Kotlin's default and not Java's. Kotlin's own say nothing to a game. */
    boolean isKept() {
        return !(type.getPackageName().asString() + ".").startsWith("kotlin.")
                && on(type, scope)
                        .filter(meta -> meta.type.getSimpleName().asString().equals("Retention"))
                        .findFirst()
                        .map(retention -> retention.values("value").contains("RUNTIME"))
                        .orElseGet(() -> !KspDeclarations.isJava(type));
    }

    @Override
    public List<Object> values(String member) {
        return use.getArguments().stream()
                .filter(argument -> nameOf(argument).equals(member))
                .flatMap(argument -> elementsOf(argument.getValue()))
                .map(this::symbolOf)
                .toList();
    }

    /** Returns it as the generated description has it. */
    AnnotationUse toUse(Symbol on) {
        Map<String, Object> members = new TreeMap<>();
        memberTypes().forEach((name, memberType) -> {
            TypeName element = memberType instanceof ArrayTypeName array ? array.componentType() : memberType;
            List<Object> values = values(name).stream()
                    .map(value -> plain(value, element, on))
                    .toList();
            if (memberType instanceof ArrayTypeName) {
                members.put(name, values);
            } else if (values.isEmpty()) {
                throw on.unresolved("The " + name + " of " + this + " cannot be found.");
            } else {
                members.put(name, values.get(0));
            }
        });
        return new AnnotationUse(KspDeclarations.nameOf(type).reflectionName(), members);
    }

    @Override
    public String toString() {
        return "@" + String.join(".", KspDeclarations.nameOf(type).simpleNames());
    }

    // KSP shows the members of a Java annotation as functions in source, and as a constructor's parameters in a class
    // file.
    private Map<String, TypeName> memberTypes() {
        Map<String, TypeName> types = new TreeMap<>();
        KspDeclarations.members(type, KSFunctionDeclaration.class).forEach(function -> {
            function.getParameters().forEach(parameter -> types.put(KspParameter.nameOf(parameter), typeOf(parameter)));
            if (function.getOrigin() == Origin.JAVA
                    && !function.getSimpleName().asString().equals("<init>")) {
                KSTypeReference result = Objects.requireNonNull(function.getReturnType());
                types.put(
                        function.getSimpleName().asString(),
                        scope.typeOf(result).name());
            }
        });
        return types;
    }

    private TypeName typeOf(KSValueParameter parameter) {
        TypeName declared = scope.typeOf(parameter.getType()).name();
        return parameter.isVararg() && !(declared instanceof ArrayTypeName) ? ArrayTypeName.of(declared) : declared;
    }

    private Object symbolOf(Object value) {
        if (value instanceof KSAnnotation nested) {
            return of(nested, scope).<Object>map(found -> found).orElse(nested);
        } else if (value instanceof KSClassDeclaration constant) {
            return constant.getSimpleName().asString();
        }
        return value instanceof KSType named ? KspType.of(named, Map.of(), scope) : value;
    }

    // In Java source KSP gives a literal as it was written, such as 1 for a double.
    private static Object plain(Object value, TypeName wanted, Symbol on) {
        if (value instanceof KspAnnotation nested) {
            return nested.toUse(on);
        } else if (value instanceof KspType named) {
            return named.declaration()
                    .map(found -> found.className().reflectionName())
                    .orElseGet(() -> named.name().toString());
        }
        if (!(value instanceof Number number)) {
            return value;
        }
        return switch (wanted.toString()) {
            case "byte" -> (Object) number.byteValue();
            case "short" -> (Object) number.shortValue();
            case "char" -> (Object) (char) number.intValue();
            case "long" -> (Object) number.longValue();
            case "float" -> (Object) number.floatValue();
            case "double" -> (Object) number.doubleValue();
            default -> value;
        };
    }

    private static Stream<Object> elementsOf(@Nullable Object value) {
        if (value instanceof Collection<?> list) {
            return list.stream().flatMap(KspAnnotation::elementsOf);
        }
        return value instanceof Object[] array ? elementsOf(Arrays.asList(array)) : Stream.ofNullable(value);
    }

    private static String nameOf(KSValueArgument argument) {
        KSName name = argument.getName();
        return name == null ? "value" : name.asString();
    }
}
