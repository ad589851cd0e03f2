package dev.covey.net.internal.backfill;

import java.util.LinkedHashMap;
import java.util.Map;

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

    public boolean covers(String ticketId, long nowMillis) {
        Long end = endMillis.get(ticketId);
        return end != null && nowMillis < end;
    }
}
