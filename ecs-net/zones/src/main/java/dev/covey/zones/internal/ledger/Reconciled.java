package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Message;

/** The operator's decision, as input, to go on from a receipt that does not answer the outflow. It has no effect on one that it does. */
@Message
public record Reconciled(String zone, Inflow receipt) {}
