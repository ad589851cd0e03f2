package dev.covey.ecs.internal.hazard;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Answers what the types of values imply. */
final class TypeFacts {
    private static final Pattern SCALAR =
            Pattern.compile("java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Class)");

    private final ClassFiles classes;
    private final HazardList list;
    private final Map<String, Origin.Order> orders = new HashMap<>();

    TypeFacts(ClassFiles classes, HazardList list) {
        this.classes = classes;
        this.list = list;
    }

    /** Returns whether a class neither changes nor holds other objects. */
    static boolean isScalar(String type) {
        return SCALAR.matcher(type).matches();
    }

    static Optional<String> of(Origin origin) {
        if (origin instanceof Origin.Made made) {
            return Optional.of(made.type());
        }
        return origin instanceof Origin.Unknown unknown ? Optional.of(unknown.type()) : Optional.empty();
    }

    /** Returns the objects that an instruction makes of exactly one class. */
    FlowValue make(AbstractInsnNode site, String type) {
        return FlowValue.of(
                isScalar(type) ? new Origin.Unknown(type) : new Origin.Made(site, type, true, orderOf(type)));
    }

    Origin.Order orderOf(String type) {
        return orders.computeIfAbsent(type, unused -> {
            if (extendsListed("sortedTypes", type)) {
                return Origin.Order.SORTED;
            }
            boolean hashed = extendsListed("hashedTypes", type) && !extendsListed("linkedTypes", type);
            return hashed ? Origin.Order.HASH : Origin.Order.INSERTION;
        });
    }

    boolean canBe(Origin.Order order, FlowValue values) {
        return values.origins().stream()
                .anyMatch(origin -> origin instanceof Origin.Made made
                        ? made.order() == order
                        : of(origin).filter(type -> orderOf(type) == order).isPresent());
    }

    /** Returns those of the values that pass a cast. */
    FlowValue cast(FlowValue values, String type) {
        return FlowValue.of(values.origins().stream().flatMap(origin -> cast(origin, type).stream()));
    }

    private Optional<Origin> cast(Origin origin, String target) {
        if (origin instanceof Origin.Unknown unknown) {
            return Optional.of(classes.isSubtype(unknown.type(), target) ? origin : new Origin.Unknown(target));
        } else if (origin instanceof Origin.Made made && !classes.isSubtype(made.type(), target)) {
            if (made.type().startsWith("[") && target.startsWith("[")) {
                return Optional.of(origin);
            } else if (made.isExact()) {
                return Optional.empty();
            }
            return Optional.of(isScalar(target) || !classes.isClosed(target) ? new Origin.Unknown(target) : origin);
        }
        return origin instanceof Origin.Field && isScalar(target) ? Optional.empty() : Optional.of(origin);
    }

    private boolean extendsListed(String key, String type) {
        return classes.supertypes(type).stream().anyMatch(each -> list.hasType(key, each));
    }
}
