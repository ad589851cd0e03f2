package dev.covey.net.internal.server.capture;

import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The links along which being hidden passes down: those of {@code ChildOf} and every other relationship that owns its sources,
 * replicated or not. So an entity can have several parents, and two relationships together can form a loop.
 *
 * <p>It is empty until {@link #start}, so that a game which hides nothing does not pay for it.
 */
public final class Hierarchy {
    private static final long NO_PARENT = Entity.NONE.toBits();

    private final PluginAccess access;
    private final List<Links> relationships = new ArrayList<>();
    private final Long2ObjectHashMap<Node> nodes = new Long2ObjectHashMap<>();
    private final BitSet parentIndices = new BitSet();
    private final List<Node> changed = new ArrayList<>();

    Hierarchy(PluginAccess access) {
        this.access = access;
    }

    /** Returns an entity's node, if it has a parent or a child. */
    public @Nullable Node find(long key) {
        return nodes.isEmpty() ? null : nodes.get(key);
    }

    /** Returns whether the present occupant of a key's slot has children. */
    public boolean isParent(long key) {
        return parentIndices.get(Records.indexOf(key));
    }

    public void forEachParent(Consumer<Node> action) {
        // The map's own iterator is shared, and several threads call this.
        nodes.forEachLong((key, node) -> {
            if (node.hasChildren()) {
                action.accept(node);
            }
        });
    }

    /** Returns the nodes that in this revision got other parents, other rules, or their first child, or lost their last. */
    public List<Node> changed() {
        return changed;
    }

    void start() {
        if (relationships.isEmpty()) {
            for (TypeHandle<?> type : access.knownTypes()) {
                // Both ends of a pair are its parents.
                if (type.type().is(Trait.DESPAWN_WITH_TARGET) || type.isOf(LinkSource.class)) {
                    int column = type.type().entityColumn();
                    relationships.add(new Links(new TypeWatch(0, access.watch(type), NO_PARENT), column));
                }
            }
        }
    }

    void beginRevision() {
        changed.forEach(node -> node.changed = false);
        changed.clear();
    }

    void noteRules(long key) {
        Node node = find(key);
        if (node != null) {
            noteChange(node);
        }
    }

    void update() {
        for (int i = 0; i < relationships.size(); i++) {
            update(i);
        }
        // Former occupants first, as a slot's bit is its present one's.
        for (Node node : changed) {
            parentIndices.clear(Records.indexOf(node.key));
        }
        for (Node node : changed) {
            if (node.hasChildren()) {
                parentIndices.set(Records.indexOf(node.key));
            } else if (Arrays.stream(node.parents).allMatch(Objects::isNull)) {
                nodes.remove(node.key);
            }
        }
    }

    private void update(int relationship) {
        Links links = relationships.get(relationship);
        // A source that only moved to another row departs and arrives, so the last word on each counts.
        TypeWatch.RowAction note =
                (key, block, row) -> links.pending.put(key, ((long[]) block.array(links.targetColumn))[row]);
        links.watch.departures(key -> links.pending.put(key, NO_PARENT));
        links.watch.arrivals(note);
        // A pair's value changes often, and leaves its target as it is.
        links.watch.changes((key, block, row) -> {
            Node node = nodes.get(key);
            Node parent = node == null ? null : node.parents[relationship];
            if (parent == null || parent.key != ((long[]) block.array(links.targetColumn))[row]) {
                note.accept(key, block, row);
            }
        });
        links.watch.watch().markSeen();
        if (!links.pending.isEmpty()) {
            links.pending.forEach((child, parent) -> link(relationship, nodeOf(child), parent));
            links.pending = new LinkedHashMap<>();
        }
    }

    private void link(int relationship, Node child, long parentKey) {
        Node former = child.parents[relationship];
        Node parent = parentKey == NO_PARENT ? null : nodeOf(parentKey);
        if (parent == former) {
            return;
        }
        child.parents[relationship] = parent;
        noteChange(child);
        if (former != null && !Arrays.asList(child.parents).contains(former)) {
            former.children.remove(child);
            if (!former.hasChildren()) {
                noteChange(former);
            }
        }
        if (parent != null) {
            if (!parent.hasChildren()) {
                parent.children = new LinkedHashSet<>();
                noteChange(parent);
            }
            parent.children.add(child);
        }
    }

    private Node nodeOf(long key) {
        return nodes.computeIfAbsent(key, (long absent) -> new Node(absent, relationships.size()));
    }

    private void noteChange(Node node) {
        if (!node.changed) {
            node.changed = true;
            changed.add(node);
        }
    }

    /** An entity that has a parent or a child. It need not be replicated, nor be a {@link CapturedEntity}. */
    public static final class Node {
        public final long key;

        /** Its parent by each relationship, or null. */
        public final @Nullable Node[] parents;

        private Set<Node> children = Set.of();
        private boolean changed;

        private Node(long key, int relationships) {
            this.key = key;
            parents = new Node[relationships];
        }

        public boolean hasChildren() {
            return !children.isEmpty();
        }

        public Set<Node> children() {
            return children;
        }
    }

    private static final class Links {
        final TypeWatch watch;
        final int targetColumn;
        Map<Long, Long> pending = new LinkedHashMap<>();

        Links(TypeWatch watch, int targetColumn) {
            this.watch = watch;
            this.targetColumn = targetColumn;
        }
    }
}
