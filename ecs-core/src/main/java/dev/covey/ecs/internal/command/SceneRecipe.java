package dev.covey.ecs.internal.command;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Keys;
import java.util.Arrays;

/** What all spawns of a scene have in common, worked out once. It is immutable, and belongs to no world. */
public final class SceneRecipe {
    private static final int NONE = -1;

    private final SceneContents scene;
    private final Object[][] values;
    private final int[] parents;
    private final int[] parentSlots;
    private final int rootCount;
    private final boolean tree;

    public SceneRecipe(SceneContents scene) {
        this.scene = scene;
        values = new Object[scene.members().size()][];
        parents = new int[values.length];
        parentSlots = new int[values.length];
        Arrays.fill(parents, NONE);
        int roots = 0;
        boolean[] tangled = {false};
        for (int place = 0; place < values.length; place++) {
            values[place] = scene.members().get(place).toArray();
            for (int slot = 0; slot < values[place].length; slot++) {
                if (values[place][slot] instanceof ChildOf link && placeOf(link) < values.length) {
                    parents[place] = placeOf(link);
                    parentSlots[place] = slot;
                } else {
                    SceneContents.forEachKey(values[place][slot], key -> tangled[0] = true);
                }
            }
            roots += isRoot(place) ? 1 : 0;
            tangled[0] |= parents[place] >= place;
        }
        rootCount = roots;
        tree = !tangled[0] && scene.linkOrders().values().stream().allMatch(this::keepsSiblingsByPlace);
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

    boolean hasOneRoot() {
        return rootCount == 1;
    }

    /** Returns a member's components, in an array that must not be changed. */
    Object[] values(int place) {
        return values[place];
    }

    /** Returns the components of a member of a tree that is no root, given the entities before it. */
    Object[] childValues(int place, long[] entities) {
        Object[] linked = values[place].clone();
        linked[parentSlots[place]] = new ChildOf(Entity.fromBits(entities[parents[place]]));
        return linked;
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
}
