package dev.covey.net.internal.connection;

import java.util.ArrayDeque;
import java.util.stream.Stream;

/**
 * An outgoing lane that outlives connections, with the messages in it that the peer has not acknowledged.
 *
 * @param <M> what stands for a message in a report of its loss
 */
public final class SentMessages<M> {
    private final OutgoingLane lane;
    private final ArrayDeque<Sent<M>> unacknowledged = new ArrayDeque<>();

    public SentMessages() {
        this(0);
    }

    /** Goes on with a lane whose peer has all fragments below a number. */
    public SentMessages(long firstFragment) {
        lane = new OutgoingLane(firstFragment);
    }

    /** Returns the number of the oldest fragment that is not acknowledged. */
    public long deliveredFragments() {
        return lane.delivered();
    }

    public void sendOver(Connection connection) {
        connection.sendMessagesFrom(lane);
    }

    public void send(M message, byte[] bytes) {
        forgetDelivered();
        unacknowledged.add(new Sent<>(message, lane.send(bytes)));
    }

    /** Returns {@link OutgoingLane#queuedBytes}. */
    public long queuedBytes() {
        return lane.queuedBytes();
    }

    /** Returns the messages that are not known to have arrived, oldest first. */
    public Stream<M> unacknowledged() {
        forgetDelivered();
        return unacknowledged.stream().map(Sent::message);
    }

    private void forgetDelivered() {
        while (!unacknowledged.isEmpty()
                && lane.isDelivered(unacknowledged.element().ticket())) {
            unacknowledged.remove();
        }
    }

    private record Sent<M>(M message, long ticket) {}
}
