package dev.covey.ecs.internal.relation;

import dev.covey.ecs.internal.base.Keys;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether one entity is above another in a forest that keeps changing, in amortised logarithmic time however deep
 * it is. It is a link-cut forest (Sleator and Tarjan) of the entities that were asked about: if an entity has a node, so
 * have all above it.
 */
final class Ancestry {
    private final LongUnaryOperator targets;
    private final Long2ObjectHashMap<Node> nodes = new Long2ObjectHashMap<>();

    /** @param targets gives the entity directly above another, or none */
    Ancestry(LongUnaryOperator targets) {
        this.targets = targets;
    }

    /** Returns the number of nodes, those of entities that have died included. */
    int size() {
        return nodes.size();
    }

    /** Returns whether one of two different entities is above the other. */
    boolean isAbove(long upper, long lower) {
        Node low = nodeOf(lower);
        Node high = nodes.get(upper);
        if (high == null) {
            return false;
        }
        // The path from the top to the lower one becomes one splay tree, whose root only another node of it can
        // displace.
        low.expose();
        high.splay();
        boolean displaced = !low.isSplayRoot();
        high.expose(); // Pays for the splay, in the amortised bound.
        return displaced;
    }

    /** Notes that an entity with nothing above it has got a target. */
    void linked(long source, long target) {
        Node node = nodes.get(source);
        if (node != null) {
            Node above = nodeOf(target);
            node.expose();
            above.expose();
            node.parent = above;
        }
    }

    void unlinked(long source) {
        Node node = nodes.get(source);
        if (node != null) {
            node.expose();
            if (node.higher != null) {
                node.higher.parent = null;
                node.higher = null;
            }
        }
    }

    private Node nodeOf(long entity) {
        Node known = nodes.get(entity);
        if (known != null) {
            return known;
        }
        Node first = new Node();
        nodes.put(entity, first);
        Node last = first;
        for (long above = targets.applyAsLong(entity); above != Keys.NONE; above = targets.applyAsLong(above)) {
            last.parent = nodes.get(above);
            if (last.parent != null) {
                break;
            }
            Node added = new Node();
            nodes.put(above, added);
            last.parent = added;
            last = added;
        }
        return first;
    }

    /** The forest is cut into downward paths, and each path is a splay tree ordered by depth. */
    @SuppressWarnings("ReferenceEquality") // Nodes have only identity.
    private static final class Node {
        // For the root of a splay tree, the node directly above its path.
        @Nullable
        Node parent;

        @Nullable
        Node higher;

        @Nullable
        Node lower;

        boolean isSplayRoot() {
            return parent == null || (parent.higher != this && parent.lower != this);
        }

        /** Makes this the root of a splay tree that holds just the path from the top down to it. */
        void expose() {
            Node below = null;
            for (Node node = this; node != null; node = node.parent) {
                node.splay();
                node.lower = below;
                below = node;
            }
            splay();
        }

        void splay() {
            while (!isSplayRoot()) {
                Node above = Objects.requireNonNull(parent);
                if (!above.isSplayRoot()) {
                    boolean inLine = (above.higher == this) == (Objects.requireNonNull(above.parent).higher == above);
                    (inLine ? above : this).rotateUp();
                }
                rotateUp();
            }
        }

        private void rotateUp() {
            Node above = Objects.requireNonNull(parent);
            Node top = above.parent;
            if (top != null && top.higher == above) {
                top.higher = this;
            } else if (top != null && top.lower == above) {
                top.lower = this;
            }
            Node moved;
            if (above.higher == this) {
                moved = lower;
                above.higher = moved;
                lower = above;
            } else {
                moved = higher;
                above.lower = moved;
                higher = above;
            }
            if (moved != null) {
                moved.parent = above;
            }
            above.parent = this;
            parent = top;
        }
    }
}
