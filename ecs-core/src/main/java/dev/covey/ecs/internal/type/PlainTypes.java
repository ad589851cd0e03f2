package dev.covey.ecs.internal.type;

import dev.covey.ecs.internal.base.ClassMap;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.PlainType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes the classes that a game uses as they are: enums of states, plain resources, locals and the labels of system sets. */
public final class PlainTypes {
    private static final List<Trait> MARKS = List.of(Trait.TRANSIENT, Trait.DERIVED, Trait.SHAREABLE);

    // Names are asked for whenever a state changes, and reading a class file is slow.
    private static final ClassMap<PlainType> KNOWN = new ClassMap<>();

    private PlainTypes() {}

    /** Describes a class that is held by reference. Its name is never stored. */
    public static <T> DataType<T> describe(Class<T> type) {
        PlainType listed = listed(type);
        PlainType plain = listed != null ? listed : UnlistedTypes.describe(type);
        List<Trait> traits = new ArrayList<>(plain.traits());
        // The marks are inherited, and a shrinker may have removed the annotations that say so.
        for (Class<?> each = type.getSuperclass(); listed == null && each != null; each = each.getSuperclass()) {
            listed = listed(each);
            traits.addAll(listed == null ? List.of() : listed.traits());
        }
        traits.add(Trait.RESOURCE);
        return new DataType<>(type, new OpaqueType(plain.name()), traits.toArray(new Trait[0]));
    }

    /** Describes a cell that holds a state. Its name is a prefix and the enum's. */
    public static <T> DataType<T> describeStates(String prefix, Class<T> type) {
        PlainType plain = stored(type);
        EnumType states =
                new EnumType(plain.name(), List.of((Object[]) type.getEnumConstants()), plain.constantNames());
        Trait[] traits = isTransient(type) ? new Trait[] {Trait.TRANSIENT} : new Trait[0];
        return new DataType<>(prefix + plain.name(), type, states, traits)
                .withAnnotations(plain.annotations().toArray(new AnnotationValues[0]));
    }

    public static boolean isTransient(Class<?> states) {
        return stored(states).traits().contains(Trait.TRANSIENT);
    }

    public static String nameOf(Class<?> type) {
        return stored(type).name();
    }

    public static String nameOf(Enum<?> constant) {
        return stored(constant.getDeclaringClass()).constantNames().get(constant.ordinal());
    }

    /** Returns a description whose names may be stored. */
    static PlainType stored(Class<?> type) {
        PlainType plain = KNOWN.get(type);
        if (plain == null) {
            plain = listed(type);
            if (plain == null) {
                UnlistedTypes.requireUnchanged(type);
                plain = UnlistedTypes.describe(type);
            }
            KNOWN.put(type, plain);
        }
        return plain;
    }

    private static @Nullable PlainType listed(Class<?> type) {
        Object binding = Generated.bindingOf(type);
        if (!(binding instanceof TypeHandle<?> handle)) {
            return binding instanceof PlainType plain ? plain : null;
        }
        DataType<?> data = handle.type();
        if (type.isEnum() && !(data.valueType() instanceof EnumType)) {
            return null; // It has a codec, so its constants are not described.
        }
        List<Trait> traits = new ArrayList<>();
        for (Trait mark : MARKS) {
            if (data.is(mark)) {
                traits.add(mark);
            }
        }
        List<String> constants =
                data.valueType() instanceof EnumType enumeration ? enumeration.constantNames() : List.of();
        return new PlainType(data.name(), traits, constants, data.annotations(), List.of());
    }
}
