package dev.covey.net.internal.backfill;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The tickets that a match has asked in vain, and leaves in peace for a while. */
public final class Cooldowns {
    private static final long DURATION_MILLIS = 60_000;
    private static final int MAX_TICKETS = 4096;

    private final Map<String, Long> endMillis = new LinkedHashMap<>();

    public void start(String ticketId, long nowMillis) {
        endMillis.remove(ticketId); // So that it moves to the back.
        endMillis.put(ticketId, Millis.after(nowMillis, DURATION_MILLIS));
        if (endMillis.size() > MAX_TICKETS) {
            endMillis.remove(endMillis.keySet().iterator().next());
        }
    }

    /** Returns a new set of the tickets that are left in peace now. */
    public Set<String> covered(long nowMillis) {
        Set<String> ids = new HashSet<>();
        endMillis.forEach((id, end) -> {
            if (nowMillis < end) {
                ids.add(id);
            }
        });
        return ids;
    }
}
