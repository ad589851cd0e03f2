package dev.covey.net;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.server.Session;
import java.time.Duration;

/**
 * What a server knows of one client at one moment.
 *
 * @param id its id, which is also its player number
 * @param address where it connects from
 * @param token what it gave to be admitted; {@link #toString} leaves it out
 * @param roundTrip the smoothed time until a datagram is acknowledged, which includes up to a tick's wait on each side
 * @param loss the recent share of datagrams that it did not acknowledge
 * @param bytesSent all that was sent to it
 * @param bytesReceived all that it sent
 * @param visible how many entities and resources it sees
 * @param inputTicks how many ticks have run since its first input was in time
 * @param missedInputs how many of those had no input from it
 * @param dropped how many of its datagrams, unreliable messages and inputs were damaged, repeated, too old or over a quota
 * @param divergences how often its set of entities differed from the server's and was healed
 */
public record RemoteClient(
        int id,
        String address,
        String token,
        Duration roundTrip,
        double loss,
        long bytesSent,
        long bytesReceived,
        int visible,
        long inputTicks,
        long missedInputs,
        long dropped,
        long divergences) {
    static RemoteClient of(Session session) {
        Connection connection = session.connection();
        return new RemoteClient(
                session.id(),
                connection.peer(),
                session.token(),
                Duration.ofNanos(connection.roundTripNanos()),
                connection.loss(),
                connection.bytesSent(),
                connection.bytesReceived(),
                session.visible(),
                session.inputTicks(),
                session.missedInputs(),
                session.dropped(),
                session.divergences());
    }

    @Override
    public String toString() {
        return "client " + id + " at " + address;
    }
}
