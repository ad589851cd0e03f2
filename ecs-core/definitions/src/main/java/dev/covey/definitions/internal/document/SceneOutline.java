package dev.covey.definitions.internal.document;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.ecs.save.SceneParts;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Arranges a scene that was taken from a world as a blueprint. Names and order depend as little as possible on other entities, and
 * not at all on tables, so that two versions of a level differ in few lines.
 */
public final class SceneOutline {
    // Deeper children start again at the top, with a ChildOf.
    private static final int MAX_NESTED = 32;
    // Leaves room for the numbers that tell like names apart.
    private static final int MAX_LABEL = TextLimits.MAX_NAME - 24;

    private final String name;
    private final SceneParts parts;
    private final List<Entity> entities;
    private final List<Map<TypeHandle<?>, Object>> components = new ArrayList<>();
    private final Map<Integer, List<Integer>> children = new HashMap<>();
    private final String[] keptNames;
    private final List<Blueprint.Member> members = new ArrayList<>();
    private final int[] newPlaces;

    /** @param entities the entity that each member was taken from */
    public SceneOutline(String name, SceneParts parts, List<Entity> entities) {
        this.name = name;
        this.parts = parts;
        this.entities = entities;
        keptNames = new String[entities.size()];
        newPlaces = new int[entities.size()];
    }

    public Blueprint toBlueprint() {
        for (int place = 0; place < entities.size(); place++) {
            components.add(componentsOf(place));
        }
        List<Integer> roots = findRoots();
        addMembers(roots, Blueprint.NO_PARENT, "");
        members.forEach(member -> member.components().replaceAll(this::withNewPlaces));
        return new Blueprint(name, true, members, outsiderNames(), changedOrders());
    }

    // An entity that came from this very scene gets its name back, and its FromDefinition and CopyMember when it is
    // spawned again.
    private Map<TypeHandle<?>, Object> componentsOf(int place) {
        Map<TypeHandle<?>, Object> values = Blueprint.byTypeName();
        Map<TypeHandle<?>, List<Object>> pairs = Blueprint.byTypeName();
        for (Object value : parts.members().get(place)) {
            TypeHandle<?> type = World.handleOfValue(value);
            if (value instanceof FromDefinition from && from.path().startsWith(name + "/")) {
                keptNames[place] = from.path().substring(from.path().lastIndexOf('/') + 1);
            } else if (PairValues.isLink(type)) {
                pairs.computeIfAbsent(type, unused -> new ArrayList<>()).add(value);
            } else if (!(value instanceof FromEarlierText)) {
                values.put(type, value);
            }
        }
        if (!values.containsKey(World.handleOf(FromDefinition.class))) {
            values.remove(World.handleOf(CopyMember.class));
        }
        values.putAll(pairs);
        return values;
    }

    private List<Integer> findRoots() {
        TypeHandle<ChildOf> link = World.handleOf(ChildOf.class);
        for (int child : parts.linkOrders().getOrDefault(link, List.of())) {
            int parent = SceneParts.placeOf(
                    link.cast(Objects.requireNonNull(components.get(child).get(link)))
                            .parent());
            if (parent < entities.size()) {
                children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(child);
            }
        }
        Set<Integer> tops = IntStream.range(0, entities.size()).boxed().collect(Collectors.toCollection(TreeSet::new));
        children.values().forEach(siblings -> siblings.forEach(tops::remove));
        List<Integer> roots = new ArrayList<>(tops);
        List<Integer> level = List.copyOf(tops);
        for (int depth = 1; !level.isEmpty(); depth++) {
            List<Integer> next = new ArrayList<>();
            level.forEach(parent -> next.addAll(children.getOrDefault(parent, List.of())));
            if (depth % MAX_NESTED == 0) {
                level.forEach(children::remove);
                roots.addAll(next);
            } else {
                next.forEach(child -> components.get(child).remove(link));
            }
            level = next;
        }
        return roots;
    }

    private void addMembers(List<Integer> siblings, int parent, String prefix) {
        Map<String, Integer> named = nameAll(siblings);
        (parent == Blueprint.NO_PARENT ? new TreeMap<>(named) : named).forEach((key, place) -> {
            newPlaces[place] = members.size();
            members.add(new Blueprint.Member(prefix + key, parent, components.get(place)));
            addMembers(children.getOrDefault(place, List.of()), newPlaces[place], prefix + key + "/");
        });
    }

    /** Returns siblings by name, in their order. Of those with one label, one that came from this scene, or else the oldest slot, keeps it. */
    private Map<String, Integer> nameAll(List<Integer> siblings) {
        List<Integer> byClaim = new ArrayList<>(siblings);
        byClaim.sort(Comparator.<Integer, Boolean>comparing(place -> keptNames[place] == null)
                .thenComparingInt(this::slotOf));
        Set<String> taken = new HashSet<>();
        Map<Integer, String> names = new HashMap<>();
        byClaim.forEach(place -> names.put(place, unique(labelOf(place), slotOf(place), taken)));
        Map<String, Integer> named = new LinkedHashMap<>();
        siblings.forEach(place -> named.put(names.get(place), place));
        return named;
    }

    private String labelOf(int place) {
        if (keptNames[place] != null && Keywords.isName(keptNames[place])) {
            return keptNames[place];
        }
        Map<TypeHandle<?>, Object> values = components.get(place);
        if (values.get(World.handleOf(Name.class)) instanceof Name given && Keywords.isName(tidy(given.value()))) {
            return tidy(given.value());
        }
        String path =
                values.get(World.handleOf(FromDefinition.class)) instanceof FromDefinition from ? from.path() : "";
        String last = tidy(path.substring(path.lastIndexOf('/') + 1));
        if (!Keywords.isName(last)) {
            return "entity-" + slotOf(place);
        }
        return path.indexOf('/') < 0 ? last + "-" + slotOf(place) : last;
    }

    private int slotOf(int place) {
        return entities.get(place).key().index();
    }

    private static String tidy(String label) {
        return label.substring(0, Math.min(label.length(), MAX_LABEL)).replace('/', '-');
    }

    private static String unique(String label, int number, Set<String> taken) {
        String candidate = label;
        for (int attempt = 0; !taken.add(candidate); attempt++) {
            candidate = tidy(label) + "-" + number + (attempt == 0 ? "" : "-" + attempt);
        }
        return candidate;
    }

    private Object withNewPlaces(TypeHandle<?> type, Object held) {
        Object value = PairValues.heldType(type).freeze(held, this::moved);
        if (!PairValues.isLink(type)) {
            return value;
        }
        List<Object> pairs = new ArrayList<>(PairValues.valuesIn(type, value));
        pairs.sort(Comparator.comparing(pair -> PairValues.targetOf(type.type(), pair)));
        return pairs;
    }

    private long moved(long key) {
        Entity entity = Entity.fromBits(key);
        int place = SceneParts.placeOf(entity);
        return entity.isNone() || place >= newPlaces.length
                ? key
                : SceneParts.entityAt(newPlaces[place]).toBits();
    }

    private List<String> outsiderNames() {
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        int dead = 0;
        for (Optional<String> outsider : parts.outsiders()) {
            names.add(
                    outsider.isEmpty()
                            ? Keywords.DEAD + ++dead
                            : Keywords.OUTSIDE
                                    + unique(
                                            outsider.get().isEmpty() ? "outsider" : tidy(outsider.get()),
                                            names.size() + 1,
                                            taken));
        }
        return names;
    }

    /** Returns the sources of only those targets whose order the listing does not give already. */
    private Map<TypeHandle<?>, List<Integer>> changedOrders() {
        Map<TypeHandle<?>, List<Integer>> orders = Blueprint.byTypeName();
        parts.linkOrders().forEach((type, sources) -> {
            Map<Entity, List<Integer>> byTarget = new TreeMap<>();
            for (int source : sources) {
                Object link = components.get(source).get(type);
                if (link != null) {
                    byTarget.computeIfAbsent(PairValues.targetOf(type.type(), link), unused -> new ArrayList<>())
                            .add(newPlaces[source]);
                }
            }
            byTarget.values().stream()
                    .filter(places -> !places.equals(new ArrayList<>(new TreeSet<>(places))))
                    .forEach(places -> orders.computeIfAbsent(type, unused -> new ArrayList<>())
                            .addAll(places));
        });
        return orders;
    }
}
