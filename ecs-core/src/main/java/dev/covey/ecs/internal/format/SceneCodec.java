package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** The body of a scene: its types, and each entity's components. An entity field holds its target's place in the scene. */
public final class SceneCodec {
    private SceneCodec() {}

    public static DataType<Object> typeOf(Object component) {
        return Bindings.require(component.getClass(), Trait.COMPONENT).type();
    }

    /** Returns the key in a relationship's entity field. */
    public static long targetOf(Object relationship) {
        long[] target = {Keys.NONE};
        typeOf(relationship).valueType().freeze(relationship, key -> target[0] = key);
        return target[0];
    }

    public static ByteWriter write(List<List<Object>> entities) {
        SortedMap<String, DataType<Object>> types = new TreeMap<>();
        entities.stream().flatMap(List::stream).map(SceneCodec::typeOf).forEach(type -> types.put(type.name(), type));
        List<String> names = List.copyOf(types.keySet());
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(types.size());
        types.values().forEach(type -> TypeEntries.write(type, out));
        out.writeUnsigned(entities.size());
        for (List<Object> components : entities) {
            out.writeUnsigned(components.size());
            for (Object component : components) {
                out.writeUnsigned(
                        Collections.binarySearch(names, typeOf(component).name()));
                typeOf(component).valueType().write(component, out);
            }
        }
        return out;
    }

    public static List<List<Object>> read(ByteReader in, WorldState world, Limits limits, MigrationRules rules) {
        Catalog catalog = Catalog.ofScene(world);
        TypeEntries entries =
                new TypeEntries(catalog, world.storage().vocabulary().entityType());
        Converter converter = new Converter(rules, catalog);
        List<TypeBinding<Object>> types = new ArrayList<>();
        for (int left = in.readCount("types"); left > 0; left--) {
            types.add(entries.read(Section.COMPONENT, in));
        }
        int count = in.readCount("entities");
        Limits.require(count, limits.maxEntities(), "entities", "maxEntities");
        List<List<Object>> entities = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            entities.add(readEntity(in, types, converter, count));
        }
        in.requireEnd();
        checkLinks(entities);
        checkRealms(entities, world.storage().vocabulary().transientMarker());
        return entities;
    }

    private static List<Object> readEntity(
            ByteReader in, List<TypeBinding<Object>> types, Converter converter, int entityCount) {
        Map<Class<?>, Object> components = new LinkedHashMap<>();
        for (int left = in.readCount("components"); left > 0; left--) {
            TypeBinding<Object> saved = types.get(in.readBelow(types.size(), "a component's number"));
            Object value = saved.type().valueType().read(in);
            TypeBinding<Object> target = converter.targetOf(Section.COMPONENT, saved);
            if (target != null) {
                Object converted = target.type()
                        .valueType()
                        .freeze(
                                converter.convert(value, saved.type(), target.type()),
                                key -> requirePlace(key, entityCount));
                if (components.put(converted.getClass(), converted) != null) {
                    throw new FormatException("an entity has " + target.type() + " twice");
                }
            }
        }
        return List.copyOf(components.values());
    }

    private static long requirePlace(long key, int entityCount) {
        if (key != Keys.NONE && (Keys.generation(key) != 0 || Integer.toUnsignedLong(Keys.index(key)) >= entityCount)) {
            throw new FormatException("it refers to entity " + Keys.text(key) + ", which is not in it");
        }
        return key;
    }

    private static void checkLinks(List<List<Object>> entities) {
        Map<DataType<Object>, int[]> targets = new LinkedHashMap<>();
        for (int source = 0; source < entities.size(); source++) {
            for (Object component : entities.get(source)) {
                if (typeOf(component).is(Trait.RELATIONSHIP)) {
                    if (targetOf(component) == Keys.NONE) {
                        throw new FormatException("a " + typeOf(component) + " points at no entity");
                    }
                    int[] ofType =
                            targets.computeIfAbsent(typeOf(component), unused -> Linker.noTargets(entities.size()));
                    ofType[source] = Keys.index(targetOf(component));
                }
            }
        }
        targets.forEach(Linker::requireLinkable);
    }

    private static void checkRealms(List<List<Object>> entities, Class<?> transientMarker) {
        IntPredicate isTransient = place -> entities.get(place).stream().anyMatch(transientMarker::isInstance);
        for (int place = 0; place < entities.size(); place++) {
            if (!isTransient.test(place)) {
                entities.get(place).forEach(component -> requireNoTransientId(component, isTransient));
            }
        }
    }

    private static void requireNoTransientId(Object component, IntPredicate isTransient) {
        typeOf(component).valueType().freeze(component, key -> {
            if (key != Keys.NONE && isTransient.test(Keys.index(key))) {
                throw new FormatException("a simulated entity's " + typeOf(component) + " names a transient one");
            }
            return key;
        });
    }
}
