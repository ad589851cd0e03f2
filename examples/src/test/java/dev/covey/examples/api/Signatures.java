package dev.covey.examples.api;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells a type and its members, with short names for the types of its own package and {@code java.lang}. */
record Signatures(Class<?> owner) {
    private static final int PROMISED = Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL;

    String heading() {
        String kind;
        if (owner.isEnum() || owner.isRecord()) {
            kind = owner.isEnum() ? "enum" : "record";
        } else if (owner.isInterface()) {
            kind = (owner.isSealed() ? "sealed " : "") + (owner.isAnnotation() ? "@interface" : "interface");
        } else {
            kind = (owner.isSealed() ? "sealed " : "") + modifiers(owner.getModifiers()) + "class";
        }
        return kind + " " + owner.getCanonicalName() + variables(owner);
    }

    String of(Member member) {
        return member instanceof Field field ? field(field) : executable((Executable) member);
    }

    String name(Type type) {
        return type.getTypeName()
                .replaceAll("(java\\.lang|" + Pattern.quote(owner.getPackageName()) + ")\\.(?=[A-Z])", "")
                .replace('$', '.');
    }

    private String field(Field field) {
        if (field.isEnumConstant()) {
            return field.getName();
        }
        String declaration = modifiers(field.getModifiers()) + nullness(field.getAnnotatedType())
                + name(field.getGenericType()) + " " + field.getName();
        // Constants are compiled into their callers.
        boolean constant = declaration.startsWith("static final")
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return constant ? declaration + " = " + field.get(null) : declaration;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private String executable(Executable executable) {
        String parameters = Stream.of(executable.getParameters())
                .map(parameter -> nullness(parameter.getAnnotatedType()) + name(parameter.getParameterizedType()))
                .collect(Collectors.joining(", "));
        String call = "(" + (executable.isVarArgs() ? parameters.replaceAll("\\[]$", "...") : parameters) + ")"
                + joined(
                        " throws ",
                        Stream.of(executable.getGenericExceptionTypes())
                                .map(this::name)
                                .sorted(),
                        "");
        String variables = (variables(executable) + " ").stripLeading();
        if (!(executable instanceof Method method)) {
            return modifiers(executable.getModifiers()) + variables + owner.getSimpleName() + call;
        }
        String declaration = variables + nullness(method.getAnnotatedReturnType()) + name(method.getGenericReturnType())
                + " " + method.getName() + call;
        return method.getDefaultValue() == null
                ? modifiers(method.getModifiers()) + declaration
                : declaration + " default "
                        + Arrays.deepToString(new Object[] {method.getDefaultValue()})
                                .replaceAll("^.|.$", "");
    }

    private String variables(GenericDeclaration declaration) {
        return joined("<", Stream.of(declaration.getTypeParameters()).map(this::variable), ">");
    }

    private String variable(TypeVariable<?> variable) {
        String bounds = Stream.of(variable.getBounds()).map(this::name).collect(Collectors.joining(" & "));
        return variable.getName() + (bounds.equals("Object") ? "" : " extends " + bounds);
    }

    private static String modifiers(int all) {
        return (Modifier.toString(all & PROMISED) + " ").stripLeading();
    }

    private static String nullness(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "";
    }

    private static String joined(String prefix, Stream<String> parts, String suffix) {
        String joined = parts.collect(Collectors.joining(", "));
        return joined.isEmpty() ? "" : prefix + joined + suffix;
    }
}
