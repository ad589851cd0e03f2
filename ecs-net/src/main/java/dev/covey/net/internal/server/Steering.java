package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Vocabulary;
import org.jspecify.annotations.Nullable;

/** Reads the components that say who gets an entity, and how soon. */
final class Steering {
    private final Feed owners;
    private final Feed predicted;
    private final Feed priorities;
    private final Feed visibilities;
    // Only a server with a radius has these two.
    private final @Nullable Feed positions;
    private final @Nullable Feed viewpoints;

    Steering(Feeds feeds, Sources sources, Vocabulary words, @Nullable Radius radius) {
        owners = feeds.watch(
                words.owner(), (key, block, row) -> sources.touch(key).claimant = ((int[]) block.array(0))[row]);
        predicted = feeds.watch(words.predicted());
        priorities = feeds.watch(
                words.priority(), (key, block, row) -> sources.get(key).weight = ((float[]) block.array(0))[row]);
        visibilities = feeds.watch(
                words.visibility(),
                (key, block, row) -> sources.touch(key).admits = words.admits().apply(block.value(row)));
        positions = radius == null ? null : feeds.watch(radius.position());
        viewpoints = radius == null || radius.marker() == null ? positions : feeds.watch(radius.marker());
    }

    /** Gives a source the defaults for the components that it lacks. */
    void settle(Source source) {
        source.claimant = owners.holds(source) ? source.claimant : Vocabulary.NOBODY;
        source.weight = priorities.holds(source) ? source.weight : 1;
        source.admits = visibilities.holds(source) ? source.admits : null;
        source.placed = positions != null && positions.holds(source);
    }

    boolean isPredicted(Source source) {
        return predicted.holds(source);
    }

    /** Returns whether a source has an owner, who looks from where it is. */
    boolean isViewpoint(Source source) {
        return source.placed && source.claimant >= 0 && viewpoints != null && viewpoints.holds(source);
    }
}
