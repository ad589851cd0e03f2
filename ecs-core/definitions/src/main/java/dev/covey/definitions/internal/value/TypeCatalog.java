package dev.covey.definitions.internal.value;

import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The components that text can name. They come from the app's own list of types, so a file never leads to a class by itself. */
public final class TypeCatalog {
    private final ShortNames<TypeHandle<?>> components;
    private final IdentityHashMap<SealedType, ShortNames<ValueType>> variants = new IdentityHashMap<>();

    public TypeCatalog(List<TypeHandle<?>> known, String preferred) {
        components = new ShortNames<>(
                known.stream()
                        .filter(handle -> handle.type().is(Trait.COMPONENT))
                        .collect(Collectors.toList()),
                handle -> handle.type().name(),
                preferred);
    }

    public ShortNames<TypeHandle<?>> components() {
        return components;
    }

    ShortNames<ValueType> variantsOf(SealedType type) {
        return variants.computeIfAbsent(type, unused -> new ShortNames<>(type.variants(), ValueType::name, ""));
    }
}
