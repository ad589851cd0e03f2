package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Message;
import java.util.Map;

/**
 * A neighbour's receipt, as input. It settles the parcels that it covers, so it may come any number of times.
 *
 * @param identities by number, who the players are that follow those parcels
 */
@Message
public record Answered(String zone, Inflow receipt, Map<Integer, String> identities) {}
