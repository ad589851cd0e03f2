package dev.covey.net.internal.server;

import dev.covey.ecs.grid.Neighbors;
import dev.covey.net.internal.protocol.Records;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** Applies the radius to one client's view after another. Each thread has its own. */
final class RadiusFilter {
    private final Neighbors near = new Neighbors();

    // A bit for each entity index that is in the present view, which saves looking each neighbour up.
    private long[] inView = {};

    void survey(View view, Proximity proximity, Sources sources) {
        int words = sources.indexSpace() / Long.SIZE + 1;
        inView = inView.length >= words ? inView : new long[words];
        int space = view.baseline.handleSpace();
        for (int handle = 0; handle < space; handle++) {
            int index = view.placedIndex(handle);
            if (index >= 0 && isKept(index, view.viewpoints, proximity)) {
                inView[index >>> 6] |= 1L << index;
            } else if (index >= 0) {
                view.hide(handle);
            }
        }
        for (int i = 0; i < view.viewpoints.size(); i++) {
            showNew(view, proximity.around(view.viewpoints.getInt(i), near), sources);
        }
        view.viewpoints.clear();
        if (words < space) {
            Arrays.fill(inView, 0);
        } else {
            for (int handle = 0; handle < space; handle++) {
                inView[Math.max(0, view.placedIndex(handle)) >>> 6] = 0;
            }
        }
    }

    private void showNew(View view, Neighbors found, Sources sources) {
        for (int i = 0; i < found.size(); i++) {
            long key = found.entity(i).toBits();
            int index = Records.indexOf(key);
            if ((inView[index >>> 6] & (1L << index)) == 0 && index != view.viewpoints.getInt(0)) {
                view.showIfAllowed(sources.get(key));
            }
        }
    }

    private static boolean isKept(int index, IntArrayList viewpoints, Proximity proximity) {
        for (int i = 0; i < viewpoints.size(); i++) {
            if (proximity.keeps(viewpoints.getInt(i), index)) {
                return true;
            }
        }
        return false;
    }
}
