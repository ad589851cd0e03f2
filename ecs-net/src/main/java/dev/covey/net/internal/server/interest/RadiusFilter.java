package dev.covey.net.internal.server.interest;

import dev.covey.ecs.grid.Neighbors;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.server.capture.CapturedEntities;
import dev.covey.net.internal.server.capture.CapturedEntity;
import dev.covey.net.internal.server.capture.Hierarchy;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;

/**
 * Applies the radius to one client's view after another. Each thread has its own.
 *
 * <p>An entity enters at one distance and leaves at a greater one, so that one on the edge does not flicker. What a
 * client owns, and what has no position, is not hidden by its own distance.
 */
public final class RadiusFilter {
    private final Neighbors near = new Neighbors();
    private final LongArrayList leaving = new LongArrayList();

    // By entity index, the number of the last survey that found it still in view. That saves looking each neighbour up.
    private int[] keptIn = {};
    private int survey;

    /** Finds which parents are near. It comes before {@link ClientView#update}, which passes that down to their children. */
    public void surveyParents(ClientView view, PositionIndex positions, CapturedEntities entities) {
        LongHashSet nearParents = view.sight.nearParents;
        // An entity that gets its first child, or loses its owner, keeps the margin that it had.
        for (Hierarchy.Node node : entities.hierarchy.changed()) {
            if (node.hasChildren() && view.sees(node.key)) {
                nearParents.add(node.key);
            }
        }
        if (!nearParents.isEmpty()) {
            nearParents.forEachLong(key -> {
                CapturedEntity parent = entities.find(key);
                if (parent == null
                        || !parent.placed()
                        || !entities.hierarchy.isParent(key)
                        || !isKept(Records.indexOf(key), view.viewpoints, positions)) {
                    leaving.addLong(key);
                }
            });
            leaving.forEachOrderedLong(key -> {
                nearParents.remove(key);
                view.doubt(key);
            });
            leaving.clear();
        }
        for (int i = 0; positions.hasParents() && i < view.viewpoints.size(); i++) {
            Neighbors found = positions.parentsAround(view.viewpoints.getInt(i), near);
            for (int each = 0; each < found.size(); each++) {
                if (nearParents.add(found.entity(each).toBits())) {
                    view.doubt(found.entity(each).toBits());
                }
            }
        }
    }

    /** Shows and hides the entities that have no children. It comes after {@link ClientView#update}. */
    public void survey(ClientView view, PositionIndex positions, CapturedEntities entities) {
        if (keptIn.length < entities.indexSpace() || survey == Integer.MAX_VALUE) {
            keptIn = new int[entities.indexSpace()];
            survey = 0;
        }
        survey++;
        int space = view.baseline.handleSpace();
        int[] indices = view.placedIndices();
        for (int i = 0; i < view.viewpoints.size(); i++) {
            positions.markKept(view.viewpoints.getInt(i), indices, space, keptIn, survey);
        }
        for (int handle = nextLost(indices, 0, space); handle < space; handle = nextLost(indices, handle + 1, space)) {
            view.loseSight(handle, view.captured(handle));
        }
        for (int i = 0; i < view.viewpoints.size(); i++) {
            showNew(view, positions.around(view.viewpoints.getInt(i), near), entities);
        }
        view.viewpoints.clear();
    }

    private void showNew(ClientView view, Neighbors found, CapturedEntities entities) {
        for (int i = nextNew(found, 0); i < found.size(); i = nextNew(found, i + 1)) {
            view.showIfAllowed(entities.get(found.entity(i).toBits()));
        }
    }

    // These two loops call nothing, so the JIT keeps all that they use in registers.
    private int nextLost(int[] indices, int from, int space) {
        for (int handle = from; handle < space; handle++) {
            if (indices[handle] >= 0 && keptIn[indices[handle]] != survey) {
                return handle;
            }
        }
        return space;
    }

    private int nextNew(Neighbors found, int from) {
        for (int i = from; i < found.size(); i++) {
            if (keptIn[Records.indexOf(found.entity(i).toBits())] != survey) {
                return i;
            }
        }
        return found.size();
    }

    private static boolean isKept(int index, IntArrayList viewpoints, PositionIndex positions) {
        for (int i = 0; i < viewpoints.size(); i++) {
            if (positions.keeps(viewpoints.getInt(i), index)) {
                return true;
            }
        }
        return false;
    }
}
