package dev.covey.zones;

import java.util.Optional;

/**
 * How things stand between a zone and one neighbour.
 *
 * @param zone the neighbour's name
 * @param connected whether this node has a link to it
 * @param sent how many entities have departed for it, ever
 * @param waiting how many of those it has yet to answer for
 * @param received how many of its hand-overs this zone has taken or refused, ever
 * @param delay why hand-overs to it wait, if that is known and no conflict
 * @param conflict how the two zones' memories differ, if one was restored to an older state than the other has seen
 */
public record NeighbourStatus(
        String zone,
        boolean connected,
        long sent,
        int waiting,
        long received,
        Optional<String> delay,
        Optional<String> conflict) {}
