package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Knows the parts of the JDK and libGDX whose results can differ between runs or between JVMs. */
final class Hazards {
    static final String FLOAT_TEXT =
            "Float-to-string differs between JDKs. Keep the number, and format it in presentation";
    static final String HASH_ORDER =
            "This collection's order depends on hash codes. Use a List, a LinkedHashMap or a sorted one";

    private static final Set<String> INEXACT_MATH = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");
    private static final Set<String> HASHED = Set.of(
            "java.util.HashMap",
            "java.util.HashSet",
            "java.util.IdentityHashMap",
            "java.util.WeakHashMap",
            "java.util.Hashtable",
            "java.util.concurrent.ConcurrentHashMap");
    private static final Set<String> RANDOM = Set.of(
            "java.util.Random",
            "java.util.SplittableRandom",
            "java.util.concurrent.ThreadLocalRandom",
            "java.security.SecureRandom");

    // The calls into libGDX 1.13 that end in the methods above, some by way of a table.
    private static final Pattern INEXACT_GDX = Pattern.compile("com\\.badlogic\\.gdx\\.math\\.("
            + "MathUtils\\.((sin|cos)(Deg)?|log2?)"
            + "|Vector[23]\\.(angle.*|setAngle.*|rotate(?!90).*|setFromSpherical|slerp)"
            + "|(Affine2|Matrix[34])\\.(.*Rot.*|rotate.*|setFromEulerAngles.*|setToProjection)"
            + "|Quaternion\\.(setEulerAngles.*|setFromAxis(Rad)?|setFromCross|slerp|exp|get.*(Angle|Pitch).*)"
            + "|Poly(gon|line)\\.getTransformedVertices"
            + "|Interpolation.*\\.apply)");
    private static final Pattern RANDOM_GDX = Pattern.compile("com\\.badlogic\\.gdx\\.("
            + "math\\.(MathUtils\\.random.*|RandomXS128\\..*|Vector[234]\\.setToRandomDirection)"
            + "|utils\\.\\w*Array\\.(random|shuffle))");

    private Hazards() {}

    /** Returns what is wrong with calling a method or constructor, if anything is. */
    static Optional<String> ofCall(ExecutableElement callee) {
        String owner = Mirrors.ownerOf(callee).getQualifiedName().toString();
        String name = callee.getSimpleName().toString();
        String call = owner + "." + name;
        if (owner.equals("java.lang.Math") && INEXACT_MATH.contains(name)) {
            return Optional.of("Math." + name + " can differ between JVMs and CPUs. Use StrictMath." + name);
        } else if (INEXACT_GDX.matcher(call).matches()) {
            return Optional.of("libGDX's " + name
                    + " can rest on Math's sin, pow and their kin, which differ between JVMs. Use StrictMath");
        } else if (RANDOM.contains(owner)
                || RANDOM_GDX.matcher(call).matches()
                || call.matches("java\\.lang\\.(Strict)?Math\\.random|java\\.util\\.UUID\\.randomUUID")
                || (call.equals("java.util.Collections.shuffle")
                        && callee.getParameters().size() == 1)) {
            return Optional.of(
                    "This random source is outside the world's state. Take a seeded generator as a component or resource");
        } else if (call.matches(
                "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)|java\\.time\\.\\w+\\.now|java\\.time\\.Clock\\.(instant|millis)")) {
            return Optional.of("A clock differs from run to run. Take FixedTime");
        } else if (name.equals("floatToRawIntBits") || name.equals("doubleToRawLongBits")) {
            return Optional.of("The raw bits of a NaN differ between CPUs. Use " + name.replace("Raw", ""));
        } else if (call.matches("java\\.lang\\.(System\\.identityHashCode|Object\\.hashCode|Enum\\.hashCode)")) {
            return Optional.of("An identity hash code differs from run to run. Use an ordinal, a name or an Entity");
        } else if (call.matches("java\\.lang\\.(Float|Double)\\.toString")
                || (call.matches("java\\.lang\\.(String\\.valueOf|StringBuilder\\.append)")
                        && isFloating(callee.getParameters().get(0).asType()))) {
            return Optional.of(FLOAT_TEXT);
        }
        return Optional.empty();
    }

    /** Returns whether a constructor or factory makes a collection whose order depends on hash codes. */
    static boolean makesHashed(ExecutableElement callee) {
        String owner = Mirrors.ownerOf(callee).getQualifiedName().toString();
        return (callee.getKind() == ElementKind.CONSTRUCTOR && HASHED.contains(owner))
                || (owner + "." + callee.getSimpleName()).matches("java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)");
    }

    static boolean isHashed(TypeMirror type) {
        return type instanceof DeclaredType declared
                && HASHED.contains(
                        ((TypeElement) declared.asElement()).getQualifiedName().toString());
    }

    static boolean isFloating(TypeMirror type) {
        return type.getKind() == TypeKind.FLOAT
                || type.getKind() == TypeKind.DOUBLE
                || Mirrors.is(type, ClassName.get(Float.class))
                || Mirrors.is(type, ClassName.get(Double.class));
    }
}
