package dev.covey.ecs.internal.app;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.SchemaWriter;
import dev.covey.ecs.internal.load.Migrator;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Components;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Admits run-time types to one world. A name means one type there for good, as it does in the world's files. */
final class AddedTypes {
    private final WorldState state;
    private final Components components;
    private final Map<String, TypeHandle<?>> byName = new HashMap<>();

    AddedTypes(WorldState state) {
        this.state = state;
        components = state.storage().components();
        Catalog.of(state).all().forEach(handle -> byName.put(handle.type().name(), handle));
    }

    /** Returns a line for each type, by name, that differs whenever the type does in a way that a simulation could notice. */
    static List<String> facts(Components components) {
        return components.added().stream()
                .sorted((one, other) -> one.type().name().compareTo(other.type().name()))
                .map(AddedTypes::fact)
                .toList();
    }

    /** Returns those types that the world lacks, or throws if it cannot take them all. */
    Collection<RuntimeType> lacking(List<RuntimeType> types) {
        Map<String, RuntimeType> fresh = new LinkedHashMap<>();
        for (RuntimeType type : types) {
            TypeHandle<?> namesake = byName.getOrDefault(type.name(), fresh.get(type.name()));
            if (namesake == null) {
                fresh.put(type.name(), type);
            } else if (namesake != type) {
                throw new ConfigurationException(
                        namesake instanceof RuntimeType
                                ? "This app has another description of " + type
                                        + ". Rename one, or load a save into a new App that has the new one."
                                : type + " is the name of a compiled type. Begin it with the name of the mod.");
            }
        }
        int count = components.added().size() + fresh.size();
        if (count > RuntimeType.MAX_TYPES) {
            throw new LimitException("An app has too many run-time types: types=" + count + " limit="
                    + RuntimeType.MAX_TYPES + ". Let similar things share a type, and tell them apart by a field.");
        }
        for (String kept : Migrator.keptNames(state)) {
            if (fresh.containsKey(kept)) {
                throw new ConfigurationException("This world keeps the saved values of " + kept
                        + ", which only a load brings back. Save it, and load that into a new App that has the type.");
            }
        }
        return fresh.values();
    }

    void add(RuntimeType type) {
        components.add(type);
        byName.put(type.name(), type);
    }

    private static String fact(TypeHandle<?> handle) {
        ByteWriter bytes = new ByteWriter();
        bytes.writeBytes(SchemaWriter.bytesOf(handle.type().valueType()));
        handle.type().valueType().write(handle.type().valueType().initialValue(), bytes);
        bytes.writeBoolean(handle.type().is(Trait.SPARSE));
        return "the run-time type " + handle + " (" + Long.toHexString(bytes.digest()) + ")";
    }
}
