package dev.covey.ecs.internal.scene;

import static dev.covey.ecs.internal.command.SceneContents.targetOf;
import static dev.covey.ecs.internal.command.SceneContents.typeOf;

import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.ImageReader;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.load.Linker;
import dev.covey.ecs.internal.migration.Change;
import dev.covey.ecs.internal.migration.Mapping;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.migration.Misspellings;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The body of a scene: its types, each member's components, the outsiders, the order of each relationship's sources, and the
 * game's version. Format 1 ends after the members. An entity field holds a place, as in {@link SceneContents}.
 */
public final class SceneCodec {
    private SceneCodec() {}

    public static ByteWriter write(SceneContents scene, int gameVersion) {
        List<List<Object>> entities = scene.members();
        SortedMap<String, TypeHandle<Object>> types = new TreeMap<>();
        entities.stream()
                .flatMap(List::stream)
                .map(SceneContents::handleOf)
                .forEach(handle -> types.put(handle.type().name(), handle));
        List<String> names = List.copyOf(types.keySet());
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(types.size());
        types.values().forEach(handle -> TypeEntries.write(handle.type(), out));
        out.writeUnsigned(entities.size());
        for (List<Object> components : entities) {
            out.writeUnsigned(components.size());
            for (Object component : components) {
                out.writeUnsigned(
                        Collections.binarySearch(names, typeOf(component).name()));
                typeOf(component).valueType().write(component, out);
            }
        }
        writeOutsiders(scene.outsiders(), out);
        writeLinkOrders(scene.linkOrders(), List.copyOf(types.values()), out);
        out.writeUnsigned(gameVersion);
        return out;
    }

    public static SceneContents read(ByteReader in, WorldState world, Limits limits, MigrationRules rules) {
        Catalog catalog = Catalog.ofScene(world);
        // The version comes last, so in a game with changes every value is read as one that may need them.
        TypeEntries entries = rules.entriesFor(0, catalog);
        List<TypeHandle<Object>> types = new ArrayList<>();
        for (int left = in.readCount("types"); left > 0; left--) {
            types.add(entries.read(Section.COMPONENT, in));
        }
        int count = in.readCount("entities");
        Limits.require(count, limits.maxEntities(), "entities", "maxEntities");
        List<List<SavedValue>> saved = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            saved.add(readEntity(in, types));
        }
        boolean endsAfterMembers = in.remaining() == 0;
        List<SceneContents.Outside> outsiders = endsAfterMembers ? List.of() : readOutsiders(in);
        List<SavedOrder> orders = endsAfterMembers ? List.of() : readLinkOrders(in, types, count);
        List<Change> changes = rules.since(endsAfterMembers ? 0 : ImageReader.readGameVersion(in));
        in.requireEnd();

        Problems problems = new Problems();
        TypeMapper mapper = new TypeMapper(changes, catalog, null, problems, false);
        List<List<Object>> entities =
                saved.stream().map(values -> convert(values, mapper, problems)).toList();
        Map<TypeHandle<Object>, int[]> linkOrders = convert(orders, mapper);
        Misspellings.report(changes, mapper, world, catalog, rules.keeps(), problems);
        problems.requireNone();
        return checked(new SceneContents(entities, outsiders, linkOrders));
    }

    /** Returns contents that came from outside, or throws a {@link FormatException} if they could not be spawned. */
    public static SceneContents checked(SceneContents scene) {
        List<List<Object>> entities = scene.members();
        checkPlaces(entities, (long) entities.size() + scene.outsiders().size());
        checkLinks(entities, scene.outsiders());
        checkRealms(entities);
        return scene;
    }

    private static void writeOutsiders(List<SceneContents.Outside> outsiders, ByteWriter out) {
        out.writeUnsigned(outsiders.size());
        for (SceneContents.Outside outsider : outsiders) {
            out.writeUnsigned(outsider.key());
            out.writeBoolean(outsider.wasAlive());
            out.writeString(outsider.name());
        }
    }

    private static List<SceneContents.Outside> readOutsiders(ByteReader in) {
        List<SceneContents.Outside> outsiders = new ArrayList<>();
        for (int left = in.readCount("outsiders"); left > 0; left--) {
            outsiders.add(new SceneContents.Outside(in.readUnsigned() & Keys.NONE, in.readBoolean(), in.readString()));
        }
        return outsiders;
    }

    private static void writeLinkOrders(
            Map<TypeHandle<Object>, int[]> orders, List<TypeHandle<Object>> types, ByteWriter out) {
        SortedMap<Integer, int[]> byNumber = new TreeMap<>();
        for (int number = 0; number < types.size(); number++) {
            int[] places = orders.get(types.get(number));
            if (places != null) {
                byNumber.put(number, places);
            }
        }
        out.writeUnsigned(byNumber.size());
        byNumber.forEach((number, places) -> {
            out.writeUnsigned(number);
            out.writeUnsigned(places.length);
            for (int place : places) {
                out.writeUnsigned(place);
            }
        });
    }

    private static List<SavedOrder> readLinkOrders(ByteReader in, List<TypeHandle<Object>> types, int entityCount) {
        List<SavedOrder> orders = new ArrayList<>();
        for (int left = in.readCount("relationships"); left > 0; left--) {
            TypeHandle<Object> type = types.get(in.readBelow(types.size(), "a relationship's number"));
            int[] places = new int[in.readCount("sources")];
            for (int i = 0; i < places.length; i++) {
                places[i] = in.readBelow(entityCount, "a source's place");
            }
            orders.add(new SavedOrder(type, places));
        }
        return orders;
    }

    private static List<SavedValue> readEntity(ByteReader in, List<TypeHandle<Object>> types) {
        List<SavedValue> values = new ArrayList<>();
        for (int left = in.readCount("components"); left > 0; left--) {
            TypeHandle<Object> type = types.get(in.readBelow(types.size(), "a component's number"));
            values.add(new SavedValue(type, type.type().valueType().read(in)));
        }
        return values;
    }

    // The order of a type that was dropped, or is a relationship no longer, is of no use.
    private static Map<TypeHandle<Object>, int[]> convert(List<SavedOrder> saved, TypeMapper mapper) {
        Map<TypeHandle<Object>, int[]> orders = new LinkedHashMap<>();
        for (SavedOrder order : saved) {
            Mapping mapping = mapper.map(Section.COMPONENT, order.type);
            if (mapping != null && mapping.target().type().is(Trait.RELATIONSHIP)) {
                orders.put(mapping.target(), order.places);
            }
        }
        return orders;
    }

    private static List<Object> convert(List<SavedValue> saved, TypeMapper mapper, Problems problems) {
        Map<TypeHandle<Object>, Object> components = new LinkedHashMap<>();
        List<Object> pairs = new ArrayList<>();
        for (SavedValue each : saved) {
            Mapping mapping = mapper.map(Section.COMPONENT, each.type());
            Object value = mapping == null ? null : mapping.convert(each.value());
            if (mapping != null && value != null) {
                DataType<Object> type = mapping.target().type();
                if (type.is(Trait.LINK)) {
                    pairs.add(type.valueType().freeze(value));
                } else if (components.put(mapping.target(), type.valueType().freeze(value)) != null) {
                    problems.add("an entity has " + type + " twice");
                }
            }
        }
        return Stream.concat(components.values().stream(), pairs.stream()).toList();
    }

    private static void checkPlaces(List<List<Object>> entities, long places) {
        entities.stream()
                .flatMap(List::stream)
                .forEach(component -> SceneContents.forEachKey(component, key -> {
                    if (Keys.generation(key) != 0 || Integer.toUnsignedLong(Keys.index(key)) >= places) {
                        throw new FormatException("it refers to entity " + Keys.text(key) + ", which is not in it");
                    }
                }));
    }

    private static void checkLinks(List<List<Object>> entities, List<SceneContents.Outside> outsiders) {
        Map<DataType<Object>, int[]> targets = new LinkedHashMap<>();
        for (int source = 0; source < entities.size(); source++) {
            for (Object component : entities.get(source)) {
                if (typeOf(component).is(Trait.RELATIONSHIP)) {
                    if (targetOf(component) == Keys.NONE) {
                        throw new FormatException("a " + typeOf(component) + " points at no entity");
                    }
                    int[] ofType =
                            targets.computeIfAbsent(typeOf(component), unused -> Linker.noTargets(entities.size()));
                    int target = Keys.index(targetOf(component));
                    if (target < entities.size()) {
                        ofType[source] = target;
                    } else if (!outsiders.get(target - entities.size()).wasAlive()) {
                        throw new FormatException("a " + typeOf(component) + " points at a dead entity");
                    }
                }
            }
        }
        targets.forEach(Linker::requireLinkable);
    }

    private static void checkRealms(List<List<Object>> entities) {
        IntPredicate isTransient = place ->
                place < entities.size() && entities.get(place).stream().anyMatch(TransientEntity.class::isInstance);
        for (int place = 0; place < entities.size(); place++) {
            if (!isTransient.test(place)) {
                entities.get(place).forEach(component -> requireNoTransientId(component, isTransient));
            }
        }
    }

    private static void requireNoTransientId(Object component, IntPredicate isTransient) {
        SceneContents.forEachKey(component, key -> {
            if (isTransient.test(Keys.index(key))) {
                throw new FormatException("a simulated entity's " + typeOf(component) + " names a transient one");
            }
        });
    }

    private record SavedValue(TypeHandle<Object> type, Object value) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record SavedOrder(TypeHandle<Object> type, int[] places) {}
}
