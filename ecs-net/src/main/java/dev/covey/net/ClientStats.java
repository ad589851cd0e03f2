package dev.covey.net;

import dev.covey.net.internal.client.Tally;
import java.time.Duration;

/**
 * A client's view of its latest connection.
 *
 * @param roundTrip the smoothed time until a datagram is acknowledged, which includes up to a tick's wait on each side
 * @param loss the recent share of datagrams that the server did not acknowledge
 * @param bytesReceived all that the server sent and that arrived
 * @param bytesSent all that was sent to it
 * @param serverTick the latest tick that the server has told of
 * @param leadTicks how far the client's own tick is ahead of that
 * @param delayTicks how far behind that {@link Interpolation} draws
 * @param corrections how often a prediction turned out wrong
 * @param rerunTicks how many ticks were run again
 * @param lostFrames how many of the server's frames nothing arrived of
 * @param staleReferences how often something that arrived named an entity that had gone
 * @param divergences how often the set of entities differed from the server's
 */
public record ClientStats(
        Duration roundTrip,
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
    static ClientStats of(Tally tally) {
        return new ClientStats(
                Duration.ofNanos(tally.roundTripNanos()),
                tally.loss(),
                tally.bytesReceived(),
                tally.bytesSent(),
                tally.serverTick(),
                tally.leadTicks(),
                tally.delayTicks(),
                tally.corrections(),
                tally.rerunTicks(),
                tally.lostFrames(),
                tally.staleReferences(),
                tally.divergences());
    }
}
