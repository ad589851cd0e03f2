package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.symbol.ClassSymbol;
import java.util.List;

/** Refuses a class with an annotation that means nothing unless the class also has a role. */
public final class Placement {
    private static final ClassName REPLICATED = ClassName.get("dev.covey.net", "Replicated");

    private Placement() {}

    public static void check(ClassSymbol type) {
        for (String annotation : List.of("Relationship", "LinkType", "Requires")) {
            if (type.has(annotation) && !type.has("Component")) {
                throw type.error(type.name() + " has @" + annotation + " but is not a component. Add @Component.");
            }
        }
        // A server judges the types that it can find. It cannot find one with no role, and would silently send nothing.
        if (!type.annotations(REPLICATED).isEmpty()
                && type.kind() != ClassSymbol.Kind.ENUM
                && HeaderReader.gameClass(type).roles().isEmpty()) {
            throw type.error(type.name()
                    + " has @Replicated but is no component, resource or enum of states. Add @Component or @Resource,"
                    + " or remove it: a field is sent with the type that holds it.");
        }
    }
}
