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

    /** What most clients get, and what the owner gets if that differs. With neither, the entity is not replicated. */
    @Nullable
    Track shared;

    @Nullable
    Track owned;

    /** The owner that the world names, and the one that the tracks were made for. */
    int claimant = Vocabulary.NOBODY;

    int owner = Vocabulary.NOBODY;
    float weight = 1;

    @Nullable
    IntPredicate admits;

    SpawnTag tag = SpawnTag.NONE;
    boolean touched;

    /** Whether distance decides who sees it, whether its owner looks from it, and where it is. */
    boolean placed;

    boolean viewpoint;
    float x;
    float y;
    float z;

    Source(long key) {
        this.key = key;
    }

    /** Returns what a client may get of it, distance aside, or null for nothing. */
    @Nullable
    Track trackFor(int client) {
        if (client == owner) {
            return owned != null ? owned : shared;
        }
        return admits == null || admits.test(client) ? shared : null;
    }
}
