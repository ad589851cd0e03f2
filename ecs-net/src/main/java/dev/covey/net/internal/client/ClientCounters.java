package dev.covey.net.internal.client;

import dev.covey.net.delta.DeltaMirror;
import dev.covey.net.internal.connection.Connection;
import org.jspecify.annotations.Nullable;

/** A client's counters, as {@code ClientStats} describes them. */
public record ClientCounters(
        long roundTripNanos,
        double loss,
        long bytesReceived,
        long bytesSent,
        long serverTick,
        long leadTicks,
        double delayTicks,
        long corrections,
        long rerunTicks,
        long lostFrames,
        long staleReferences,
        long divergences) {
    static ClientCounters of(@Nullable Conversation conversation, Predictor predictor, long tick) {
        Inflow inflow = conversation == null ? null : conversation.inflow();
        if (conversation == null || inflow == null) {
            return new ClientCounters(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        }
        Connection connection = conversation.connection;
        DeltaMirror<Trail> keys = inflow.mirror.keys;
        return new ClientCounters(
                connection.roundTripNanos(),
                connection.loss(),
                connection.bytesReceived(),
                connection.bytesSent(),
                inflow.progress.newestTick(),
                tick - inflow.progress.newestTick(),
                inflow.progress.newestFrame() - conversation.playout.frame(),
                predictor.corrections(),
                predictor.rerunTicks(),
                keys.lostFrames(),
                keys.staleReferences() + inflow.unreadable(),
                keys.divergences());
    }
}
