package dev.covey.ecs.internal.command;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What all spawns of a scene have in common, worked out once. It is immutable, and belongs to no world. */
public final class SceneRecipe {
    private static final int NONE = -1;

    private final SceneContents scene;
    private final Object[][] values;
    private final Object[][] referring;
    private final List<Pair> pairs = new ArrayList<>();
    private final int[] parents;
    private final int[] parentSlots;
    private final int rootCount;
    private final boolean tree;
    private final boolean linksByPlace;

    public SceneRecipe(SceneContents scene) {
        this.scene = scene;
        values = new Object[scene.members().size()][];
        referring = new Object[values.length][];
        parents = new int[values.length];
        parentSlots = new int[values.length];
        Arrays.fill(parents, NONE);
        int roots = 0;
        boolean onlyParents = true;
        for (int place = 0; place < values.length; place++) {
            sort(place);
            roots += isRoot(place) ? 1 : 0;
            onlyParents &= referring[place].length == (isRoot(place) ? 0 : 1) && parents[place] < place;
        }
        rootCount = roots;
        linksByPlace = scene.linkOrders().entrySet().stream()
                .allMatch(order -> Arrays.equals(order.getValue(), placesWith(order.getKey())));
        tree = onlyParents
                && pairs.isEmpty()
                && scene.linkOrders().values().stream().allMatch(this::keepsSiblingsByPlace);
    }

    public SceneContents scene() {
        return scene;
    }

    /** Returns whether the members can be spawned one by one: each names only its parent, which comes before it. */
    public boolean isTree() {
        return tree;
    }

    int size() {
        return values.length;
    }

    boolean isRoot(int place) {
        return parents[place] == NONE;
    }

    int parentOf(int place) {
        return parents[place];
    }

    /** Returns whether linking the members in the order of their places gives each target its sources in the scene's order. */
    boolean linksByPlace() {
        return linksByPlace;
    }

    boolean hasOneRoot() {
        return rootCount == 1;
    }

    /** Returns a member's components without its pairs, in an array that must not be changed. */
    Object[] values(int place) {
        return values[place];
    }

    /** Returns the components of a member of a tree that is no root, given the entities before it. */
    Object[] childValues(int place, long[] entities) {
        Object[] linked = values[place].clone();
        linked[parentSlots[place]] = new ChildOf(Entity.fromBits(entities[parents[place]]));
        return linked;
    }

    List<Pair> pairs() {
        return pairs;
    }

    /** Returns whether a value is one of a member's own that holds a place. An override is not. */
    boolean holdsPlace(int place, Object value) {
        for (Object each : referring[place]) {
            if (each == value) {
                return true;
            }
        }
        return false;
    }

    private void sort(int place) {
        List<Object> components = new ArrayList<>();
        List<Object> withPlaces = new ArrayList<>();
        for (Object value : scene.members().get(place)) {
            if (SceneContents.typeOf(value).is(Trait.LINK)) {
                pairs.add(new Pair(place, value));
                continue;
            }
            if (value instanceof ChildOf link && placeOf(link) < values.length) {
                parents[place] = placeOf(link);
                parentSlots[place] = components.size();
            }
            components.add(value);
            if (TypeHandles.names(SceneContents.handleOf(value), value, key -> true)) {
                withPlaces.add(value);
            }
        }
        values[place] = components.toArray();
        referring[place] = withPlaces.toArray();
    }

    private int[] placesWith(TypeHandle<Object> type) {
        return IntStream.range(0, values.length)
                .filter(place -> Arrays.stream(values[place]).anyMatch(value -> SceneContents.handleOf(value) == type))
                .toArray();
    }

    private static int placeOf(ChildOf link) {
        return Keys.index(link.parent().toBits());
    }

    private boolean keepsSiblingsByPlace(int[] order) {
        int[] lastChild = new int[values.length];
        for (int place : order) {
            if (isRoot(place) || lastChild[parents[place]] > place) {
                return false;
            }
            lastChild[parents[place]] = place;
        }
        return order.length == values.length - rootCount;
    }

    record Pair(int source, Object value) {}
}
