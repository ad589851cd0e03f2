package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.SpawnTag;
import dev.covey.net.internal.protocol.Vocabulary;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What the server knows of one entity or resource that may be replicated. */
final class Source {
    final long key;

    /** The {@link Feed}s that hold the entity. */
    final BitSet feeds = new BitSet();

    /** The track that most clients get, and the owner's if that differs. With neither, the entity is not replicated. */
    int shared = Tracks.NONE;

    int owned = Tracks.NONE;

    /** The owner that the world names, and the one that the tracks were made for. */
    int claimant = Vocabulary.NOBODY;

    int owner = Vocabulary.NOBODY;
    float weight = 1;

    @Nullable
    IntPredicate admits;

    SpawnTag tag = SpawnTag.NONE;
    boolean touched;

    /** Whether distance decides who sees it. */
    boolean placed;

    /** How many restores the server had seen when the tracks started. */
    long timeline;

    Source(long key) {
        this.key = key;
    }

    /** Returns the track that a client may get, distance aside, or none. */
    int trackFor(int client) {
        if (client == owner) {
            return owned != Tracks.NONE ? owned : shared;
        }
        return admits == null || admits.test(client) ? shared : Tracks.NONE;
    }
}
