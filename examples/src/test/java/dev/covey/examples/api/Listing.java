package dev.covey.examples.api;

import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes out types as a game's compiler sees them: a heading for each, and under it one promise per line. */
final class Listing {
    private Listing() {}

    static String of(Collection<Class<?>> types) {
        return types.stream()
                .sorted(Comparator.comparing(Class::getName))
                .map(Listing::entry)
                .collect(Collectors.joining("\n"));
    }

    static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static String entry(Class<?> type) {
        Signatures signatures = new Signatures(type);
        List<Class<?>> sources = withHiddenSupertypes(type).toList();
        Stream<String> parents = sources.stream()
                .flatMap(Listing::supertypes)
                .filter(parent -> isExported(erased(parent)))
                .map(parent -> "is " + signatures.name(parent));
        Stream<Member> members = Stream.concat(
                Stream.of(type.getDeclaredConstructors()),
                sources.stream()
                        .flatMap(source -> Stream.concat(
                                Stream.of(source.getDeclaredFields()), Stream.of(source.getDeclaredMethods()))));
        Stream<String> promised = members.filter(member ->
                        isVisible(member.getModifiers()) && !member.isSynthetic() && !goesWithoutSaying(member, type))
                .sorted(Comparator.comparing((Member member) -> member instanceof Method)
                        .thenComparing(Member::getName)
                        .thenComparing(signatures::of))
                .map(signatures::of);
        return Stream.of(uses(type), parents.sorted(), promised)
                .flatMap(lines -> lines)
                .distinct()
                .map(line -> "    " + line + "\n")
                .collect(Collectors.joining("", signatures.heading() + "\n", ""));
    }

    private static Stream<String> uses(Class<?> annotation) {
        return Stream.concat(
                Stream.ofNullable(annotation.getAnnotation(Retention.class)).map(kept -> "kept in " + kept.value()),
                Stream.ofNullable(annotation.getAnnotation(Target.class))
                        .flatMap(target -> Stream.of(target.value()))
                        .map(place -> "goes on " + place));
    }

    // What a hidden supertype declares is called through the exported type.
    private static Stream<Class<?>> withHiddenSupertypes(Class<?> type) {
        return Stream.concat(
                Stream.of(type),
                supertypes(type)
                        .map(Listing::erased)
                        .filter(parent -> !isExported(parent))
                        .flatMap(Listing::withHiddenSupertypes));
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !Set.of(Object.class, Record.class, Enum.class, Annotation.class)
                        .contains(erased(parent)));
    }

    private static boolean goesWithoutSaying(Member member, Class<?> type) {
        if (!(member instanceof Method method)) {
            return false;
        }
        boolean implementedBelow = method.getDeclaringClass() != type
                && Modifier.isAbstract(method.getModifiers())
                && !Modifier.isAbstract(type.getModifiers());
        return implementedBelow
                || (type.isEnum() && Set.of("values", "valueOf").contains(method.getName()))
                || Stream.of(Object.class.getMethods())
                        .anyMatch(own -> own.getName().equals(method.getName())
                                && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
    }

    private static boolean isExported(Class<?> type) {
        return isVisible(type) && !type.getPackageName().contains(".internal");
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Class<?> erased(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }
}
