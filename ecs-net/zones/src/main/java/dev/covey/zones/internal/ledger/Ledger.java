package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Resource;
import java.util.HashMap;
import java.util.Map;

/**
 * A zone's flows of parcels, by the neighbour's name.
 *
 * @param zone the zone's own name
 * @param revision grows with each change, so that comparing two ledgers of one history takes no time
 */
@Resource
public record Ledger(String zone, long revision, Map<String, Outflow> outflows, Map<String, Inflow> inflows) {
    public static Ledger empty(String zone) {
        return new Ledger(zone, 0, Map.of(), Map.of());
    }

    public Outflow to(String neighbour) {
        return outflows.getOrDefault(neighbour, Outflow.EMPTY);
    }

    public Inflow from(String neighbour) {
        return inflows.getOrDefault(neighbour, Inflow.EMPTY);
    }

    public Ledger with(String neighbour, Outflow flow) {
        return new Ledger(zone, revision + 1, put(outflows, neighbour, flow), inflows);
    }

    public Ledger with(String neighbour, Inflow flow) {
        return new Ledger(zone, revision + 1, outflows, put(inflows, neighbour, flow));
    }

    private static <F> Map<String, F> put(Map<String, F> flows, String neighbour, F flow) {
        Map<String, F> changed = new HashMap<>(flows);
        changed.put(neighbour, flow);
        return changed;
    }
}
