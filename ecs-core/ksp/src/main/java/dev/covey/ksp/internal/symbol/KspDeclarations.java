package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSDeclarationContainer;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ClassName;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;

/** Questions about any of KSP's declarations. */
final class KspDeclarations {
    private KspDeclarations() {}

    static <T> Stream<T> stream(Sequence<T> sequence) {
        return SequencesKt.toList(sequence).stream();
    }

    /** Returns the members of one sort, in the order of the source. */
    static <T> Stream<T> members(KSDeclarationContainer container, Class<T> sort) {
        return stream(container.getDeclarations()).filter(sort::isInstance).map(sort::cast);
    }

    /** Returns all that is declared in a file, a class or a function, however deeply. */
    static Stream<KSDeclaration> within(KSDeclarationContainer container) {
        return stream(container.getDeclarations())
                .filter(each -> each.getOrigin() != Origin.SYNTHETIC)
                .flatMap(each -> each instanceof KSDeclarationContainer inner && !isEnumEntry(each)
                        ? Stream.concat(Stream.of(each), within(inner))
                        : Stream.of(each));
    }

    /** Returns a declaration and those around it, from the inside out. */
    static Stream<KSDeclaration> enclosing(KSDeclaration declaration) {
        return Stream.iterate(declaration, Objects::nonNull, KSDeclaration::getParentDeclaration);
    }

    static boolean isJava(KSDeclaration declaration) {
        return enclosing(declaration)
                .anyMatch(each -> each.getOrigin() == Origin.JAVA || each.getOrigin() == Origin.JAVA_LIB);
    }

    static boolean isEnumEntry(KSDeclaration declaration) {
        return declaration instanceof KSClassDeclaration type && type.getClassKind() == ClassKind.ENUM_ENTRY;
    }

    static boolean has(KSDeclaration declaration, Modifier modifier) {
        // KSP fails if it is asked for the modifiers of a compiled Java enum's constant.
        return isEnumEntry(declaration)
                ? modifier == Modifier.PUBLIC
                : declaration.getModifiers().contains(modifier);
    }

    static boolean isValueClass(KSDeclaration declaration) {
        return declaration instanceof KSClassDeclaration
                && (has(declaration, Modifier.VALUE) || has(declaration, Modifier.INLINE));
    }

    /** Returns the name of a class as Kotlin knows it. */
    static ClassName nameOf(KSDeclaration type) {
        KSDeclaration outer = enclosing(type)
                .skip(1)
                .filter(KSClassDeclaration.class::isInstance)
                .findFirst()
                .orElse(null);
        String name = type.getSimpleName().asString();
        return outer == null
                ? ClassName.get(type.getPackageName().asString(), name)
                : nameOf(outer).nestedClass(name);
    }

    /** Returns the fix if generated code in a package cannot name a declaration. */
    static Optional<String> hiddenFrom(KSDeclaration declaration, String packageName) {
        if (enclosing(declaration).skip(1).anyMatch(outer -> !(outer instanceof KSClassDeclaration))) {
            return Optional.of("Declare it outside the function.");
        } else if (!isJava(declaration)) {
            return enclosing(declaration).anyMatch(each -> has(each, Modifier.PRIVATE) || has(each, Modifier.PROTECTED))
                    ? Optional.of("Make it and what encloses it internal or public.")
                    : Optional.empty();
        }
        boolean isNear = declaration.getPackageName().asString().equals(packageName);
        return enclosing(declaration)
                        .allMatch(each -> has(each, Modifier.PUBLIC) || (isNear && !has(each, Modifier.PRIVATE)))
                ? Optional.empty()
                : Optional.of("Make it and what encloses it " + (isNear ? "package-private or public." : "public."));
    }
}
