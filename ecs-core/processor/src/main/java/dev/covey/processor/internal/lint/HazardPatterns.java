package dev.covey.processor.internal.lint;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** The list of hazards that core's {@code DeterminismCheck} shares. {@code hazards.properties} explains its keys. */
public final class HazardPatterns {
    private static final String CALLS = ".calls";
    private static final Properties ENTRIES = load();
    private static final Map<String, Pattern> PATTERNS = ENTRIES.stringPropertyNames().stream()
            .filter(key -> !key.endsWith(".advice"))
            .collect(Collectors.toMap(
                    key -> key,
                    key -> Pattern.compile(ENTRIES.getProperty(key), Pattern.COMMENTS),
                    (one, other) -> one,
                    TreeMap::new));

    private HazardPatterns() {}

    /** Returns what is wrong with a call whatever it is given, if anything is. */
    static Optional<String> of(Call call) {
        return PATTERNS.keySet().stream()
                .filter(key -> key.endsWith(CALLS) && has(key, call))
                .findFirst()
                .map(key -> advice(key.replace(CALLS, ""), call.name()));
    }

    public static boolean has(String key, Call call) {
        String member = call.owner() + "#" + call.name();
        return has(key, member) || has(key, member + ":" + call.parameters());
    }

    public static boolean has(String key, String text) {
        return Objects.requireNonNull(PATTERNS.get(key), key).matcher(text).matches();
    }

    static String advice(String hazard) {
        return ENTRIES.getProperty(hazard + ".advice");
    }

    static String advice(String hazard, String name) {
        return advice(hazard).replace("{name}", name);
    }

    private static Properties load() {
        try (InputStream in = HazardPatterns.class.getResourceAsStream("hazards.properties")) {
            Properties entries = new Properties();
            entries.load(Objects.requireNonNull(in, "ecs-processor's hazards.properties is missing"));
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * A method or constructor as the list names it.
     *
     * @param parameters the simple names of their erased types, with commas between
     */
    public record Call(String owner, String name, String parameters) {
        static Call of(TypeElement owner, ExecutableElement method, Types types) {
            return new Call(
                    owner.getQualifiedName().toString(),
                    method.getKind() == ElementKind.CONSTRUCTOR
                            ? "new"
                            : method.getSimpleName().toString(),
                    method.getParameters().stream()
                            .map(parameter -> simpleName(types.erasure(parameter.asType())))
                            .collect(Collectors.joining(",")));
        }

        private static String simpleName(TypeMirror type) {
            if (type instanceof ArrayType array) {
                return simpleName(array.getComponentType()) + "[]";
            } else if (type instanceof DeclaredType declared) {
                String name = declared.asElement().getSimpleName().toString();
                return name.substring(name.lastIndexOf('$') + 1);
            }
            return type.getKind().name().toLowerCase(Locale.ROOT);
        }
    }
}
