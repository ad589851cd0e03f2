package dev.covey.net.internal.simulation;

import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.List;

/** The links that a transport has to close with itself. Ended ones are forgotten as new ones come. */
final class OpenLinks {
    private static final int MIN_SWEEP_SIZE = 8;

    private final List<Link> links = new ArrayList<>();
    private int sweepSize = MIN_SWEEP_SIZE;

    void add(Link link) {
        if (links.size() >= sweepSize) {
            links.removeIf(old -> !old.isOpen());
            sweepSize = Math.max(MIN_SWEEP_SIZE, 2 * links.size());
        }
        links.add(link);
    }

    void closeAll() {
        links.forEach(Link::close);
        links.clear();
    }
}
