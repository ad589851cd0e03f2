package dev.covey.net.internal.client;

import dev.covey.net.delta.DeltaMirror;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.client.predict.Predictor;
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
        long lostRevisions,
        long staleReferences,
        long divergences,
        long dropped) {
    static ClientCounters of(@Nullable ServerSession session, Predictor predictor, long tick, long dropped) {
        RevisionReader reader = session == null ? null : session.reader();
        if (session == null || reader == null) {
            return new ClientCounters(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, dropped);
        }
        Connection connection = session.connection;
        DeltaMirror<SampleHistory> keys = reader.mirror.keys;
        return new ClientCounters(
                connection.roundTripNanos(),
                connection.loss(),
                connection.bytesReceived(),
                connection.bytesSent(),
                reader.progress.newestTick(),
                tick - reader.progress.newestTick(),
                reader.progress.newestRevision() - session.interpolationClock.revision(),
                predictor.corrections(),
                predictor.rerunTicks(),
                keys.lostRevisions(),
                keys.staleReferences() + reader.unreadable(),
                keys.divergences(),
                dropped);
    }
}
