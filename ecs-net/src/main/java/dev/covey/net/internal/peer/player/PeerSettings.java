package dev.covey.net.internal.peer.player;

import dev.covey.ecs.save.LoadOptions;
import dev.covey.net.patch.PatchLimits;
import java.util.List;
import java.util.concurrent.Executor;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** What a game has chosen for its match, as {@code PeerOptions} describes it. */
public record PeerSettings(
        int players,
        List<Class<?>> inputs,
        int founders,
        int inputDelay,
        int predictionWindow,
        String gameVersion,
        long timeoutNanos,
        long setupNanos,
        long maxPauseNanos,
        @Nullable SecretKey password,
        int maxSpectators,
        int checkpointTicks,
        int checkpointsKept,
        int maxStateBytes,
        PatchLimits patchLimits,
        @Nullable Executor executor) {
    public static final int MAX_PLAYERS = 8;
    public static final int MAX_DELAY = 16;
    public static final int MAX_WINDOW = 32;

    /** Bounds a stranger's state. An entity takes at least a byte, and a table takes far more memory than bytes. */
    public LoadOptions loadLimits() {
        return LoadOptions.defaults()
                .maxBytes(maxStateBytes)
                .maxEntities(maxStateBytes)
                .maxTables(Math.max(1 << 16, maxStateBytes >> 8));
    }
}
