package dev.covey.net.backfill;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What stays the same during a match. Selection answers one that lacks an id, a server or a region with {@link
 * Selection.InvalidTarget}.
 *
 * @param id unique among the matches that share a queue
 * @param playlist {@link #CASUAL}, or null or empty if it names none. Any other, such as {@link #RANKED}, is never backfilled.
 * @param version the version that a player must have
 * @param rating the skill around which players are sought
 * @param serverId the server that runs it
 * @param region that server's own region, as tickets name it
 */
public record Match(
        @Nullable String id,
        @Nullable String playlist,
        Version version,
        double rating,
        @Nullable String serverId,
        @Nullable String region) {
    /** The playlist that is backfilled. */
    public static final String CASUAL = "casual";

    /** A playlist that is not. */
    public static final String RANKED = "ranked";

    /** Checks that there is a version. */
    public Match {
        Objects.requireNonNull(version, "version");
    }

    /** Creates a match of the casual playlist. */
    public static Match casual(String id, Version version, double rating, String serverId, String region) {
        return new Match(id, CASUAL, version, rating, serverId, region);
    }
}
