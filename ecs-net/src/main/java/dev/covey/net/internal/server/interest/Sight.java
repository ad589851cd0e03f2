package dev.covey.net.internal.server.interest;

import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.CapturedEntities;
import dev.covey.net.internal.server.capture.CapturedEntity;
import dev.covey.net.internal.server.capture.Hierarchy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.agrona.collections.LongHashSet;

/**
 * Decides whether one client may see an entity. It may if it owns the entity. Otherwise the entity's own rules must admit it, and
 * each parent must be one that it may see.
 *
 * <p>The verdict on each parent is remembered, and is reached anew only below a node that has changed. That takes in the parent's
 * distance, because one that is not replicated has no handle by which the {@link RadiusFilter} could hide it.
 */
final class Sight {
    private final int client;
    private final CapturedEntities entities;
    private final Hierarchy hierarchy;

    /** The keys of the parents that are within the radius. */
    final LongHashSet nearParents = new LongHashSet(0);

    // By entity index. A bit means something only while its entity has children.
    private final BitSet hiddenParents = new BitSet(0);
    private final List<Hierarchy.Node> doubted = new ArrayList<>();

    Sight(int client, CapturedEntities entities) {
        this.client = client;
        this.entities = entities;
        hierarchy = entities.hierarchy;
    }

    /** Returns whether the client may see an entity. That leaves out the distance of one with no children. */
    boolean allows(CapturedEntity captured) {
        if (captured.owner() == client) {
            return true;
        }
        Hierarchy.Node node = hierarchy.find(captured.key);
        if (node != null && node.hasChildren()) {
            return !isHidden(node);
        }
        return captured.admits(client) && (node == null || !hasHiddenParent(node));
    }

    /** Does what {@link #allows} does as if all were near, with no use of the remembered verdicts. */
    boolean allowsAtAnyDistance(CapturedEntity captured) {
        Hierarchy.Node start = hierarchy.find(captured.key);
        if (start == null) {
            return captured.owner() == client || captured.admits(client);
        }
        Set<Hierarchy.Node> met = new HashSet<>(List.of(start));
        ArrayDeque<Hierarchy.Node> waiting = new ArrayDeque<>(met);
        while (!waiting.isEmpty()) {
            Hierarchy.Node node = waiting.pop();
            CapturedEntity rules = entities.find(node.key);
            if (rules != null && rules.owner() == client) {
                continue;
            }
            if (rules != null && !rules.admits(client)) {
                return false;
            }
            for (Hierarchy.Node parent : node.parents) {
                if (parent != null && met.add(parent)) {
                    waiting.push(parent);
                }
            }
        }
        return true;
    }

    /** Notes that the verdict on a node, and so on all below it, may have changed. */
    void doubt(Hierarchy.Node node) {
        doubted.add(node);
    }

    boolean hasDoubts() {
        return !doubted.isEmpty();
    }

    /** Brings the verdicts up to date, and then names each entity that they may have shown or hidden. */
    void settle(Consumer<CapturedEntity> reconsider) {
        if (doubted.isEmpty()) {
            return;
        }
        Set<Hierarchy.Node> met = new HashSet<>();
        List<Hierarchy.Node> region = new ArrayList<>();
        doubted.stream().filter(met::add).forEach(region::add);
        doubted.clear();
        // All are cleared first, or the members of a loop would keep each other hidden.
        for (int i = 0; i < region.size(); i++) {
            Hierarchy.Node node = region.get(i);
            if (node.hasChildren()) {
                hiddenParents.clear(Records.indexOf(node.key));
                node.children().stream().filter(met::add).forEach(region::add);
            }
        }
        ArrayDeque<Hierarchy.Node> waiting = new ArrayDeque<>(region);
        while (!waiting.isEmpty()) {
            Hierarchy.Node node = waiting.remove();
            if (node.hasChildren() && !isHidden(node) && mustHide(node)) {
                hiddenParents.set(Records.indexOf(node.key));
                waiting.addAll(node.children());
            }
        }
        for (Hierarchy.Node node : region) {
            CapturedEntity captured = entities.find(node.key);
            if (captured != null) {
                reconsider.accept(captured);
            }
        }
    }

    private boolean mustHide(Hierarchy.Node parent) {
        CapturedEntity captured = entities.find(parent.key);
        if (captured == null) {
            return hasHiddenParent(parent);
        }
        return captured.owner() != client
                && (!captured.admits(client)
                        || (captured.placed() && !nearParents.contains(parent.key))
                        || hasHiddenParent(parent));
    }

    private boolean hasHiddenParent(Hierarchy.Node node) {
        for (Hierarchy.Node parent : node.parents) {
            if (parent != null && isHidden(parent)) {
                return true;
            }
        }
        return false;
    }

    private boolean isHidden(Hierarchy.Node parent) {
        return hiddenParents.get(Records.indexOf(parent.key));
    }
}
