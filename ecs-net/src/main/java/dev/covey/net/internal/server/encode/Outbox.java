package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.connection.SentMessages;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.primitive.LongSets;
import org.eclipse.collections.api.set.primitive.MutableLongSet;

/**
 * One player's messages, while they wait for a connection, for room or for the entities that they name. A message never overtakes the
 * spawn of such an entity. Reliable ones keep their order, and each is either acknowledged or reported as lost.
 */
public final class Outbox implements Mailbox {
    public static final int MAX_RELIABLE_BYTES = 16 << 20;
    static final int MAX_UNRELIABLE = 1024;
    static final int MAX_UNRELIABLE_REVISIONS = 60;

    static final int CONGESTED_BYTES = 256 << 10;

    // What a queued message costs beside its bytes, and what it takes on the wire.
    static final int OVERHEAD_BYTES = 64;
    private static final int HEADER_BITS = 32;
    private static final int DATAGRAM_HEADER_BYTES = 32;

    private final ArrayDeque<OutgoingMessage> reliable = new ArrayDeque<>();
    private final ArrayDeque<OutgoingMessage> unreliable = new ArrayDeque<>();
    private final ArrayDeque<OutgoingMessage> ready = new ArrayDeque<>();
    private SentMessages<OutgoingMessage> sent = new SentMessages<>();
    private boolean connected;
    private boolean awaitsResumption;
    private long heldBytes;
    private long dropped;
    private long stamp;
    // While messages from a replaced world may name entities here, the first revision of the present one. Otherwise 0.
    private long restoredRevision;

    long dropped() {
        return dropped;
    }

    @Override
    public long stamp() {
        return stamp;
    }

    @Override
    public void add(OutgoingMessage message) {
        if (message.announcesRestore()) {
            stamp++;
            restoredRevision = message.revision;
            int before = unreliable.size() + ready.size();
            unreliable.removeIf(this::isOutdated);
            ready.removeIf(this::isOutdated);
            dropped += before - unreliable.size() - ready.size();
        }
        boolean fitsDatagram = message.bytes.length <= EventType.MAX_UNRELIABLE_BYTES;
        if (message.reliable || (!fitsDatagram && connected && !isCongested())) {
            addReliably(message);
        } else if (fitsDatagram && connected && unreliable.size() + ready.size() < MAX_UNRELIABLE) {
            unreliable.add(message);
        } else {
            dropped++;
        }
    }

    @Override
    public boolean hasDeliveredBefore(long revision) {
        return Stream.concat(sent.unacknowledged(), reliable.stream())
                .limit(1)
                .allMatch(oldest -> oldest.revision >= revision);
    }

    @Override
    public boolean isGivingBack() {
        return Stream.concat(sent.unacknowledged(), reliable.stream()).anyMatch(OutgoingMessage::givesBack);
    }

    void addReliably(OutgoingMessage message) {
        reliable.add(message);
        heldBytes += message.bytes.length + OVERHEAD_BYTES;
    }

    /** Returns the number of the oldest fragment that the client has not acknowledged. */
    public long deliveredFragments() {
        return sent.deliveredFragments();
    }

    /** Starts on a new connection with a lane that another outbox has begun. */
    void resumeAt(long firstFragment) {
        sent = new SentMessages<>(firstFragment);
        resume();
    }

    /** Returns whether messages come faster than the player takes them. */
    public boolean isCongested() {
        return heldBytes + sent.queuedBytes() > CONGESTED_BYTES || ready.size() > MAX_UNRELIABLE / 4;
    }

    public boolean isOverflowing() {
        return heldBytes + sent.queuedBytes() > MAX_RELIABLE_BYTES;
    }

    /** Goes on over a new connection, with what the last one left unacknowledged. */
    public void resume() {
        connected = true;
        awaitsResumption = true;
    }

    /** Goes on to a client that knows nothing of earlier connections. What those left unacknowledged is lost. */
    public void startOver(Connection connection, Consumer<Object> lost) {
        report(sent.unacknowledged(), lost);
        sent = new SentMessages<>();
        sent.sendOver(connection);
        stamp = reliable.stream().filter(OutgoingMessage::announcesRestore).count();
        connected = true;
        awaitsResumption = false;
    }

    public void disconnect() {
        connected = false;
        unreliable.clear();
        ready.clear();
    }

    /** Reports every reliable message that is not known to have arrived. The outbox is not used afterwards. */
    public void abandon(Consumer<Object> lost) {
        report(Stream.concat(sent.unacknowledged(), reliable.stream()), lost);
    }

    /** Keeps an id from the client until it has the messages in which that id means an entity of a replaced world. */
    void holdBackReusedIds(ClientView view) {
        if (restoredRevision > 0) {
            MutableLongSet keys = LongSets.mutable.empty();
            Stream.concat(sent.unacknowledged(), reliable.stream())
                    .filter(this::isOutdated)
                    .forEach(message -> message.addEntitiesTo(keys));
            view.holdBack(keys);
            restoredRevision = keys.isEmpty() ? 0 : restoredRevision;
        }
    }

    /** Lets those go whose entities have arrived, and drops the unreliable ones that have waited too long or can never fit. */
    void release(ClientView view, Connection connection, boolean welcomed, int budgetBytes, long revision) {
        // The client learns from the welcome which lane these belong to, and its mirror has started empty.
        if (awaitsResumption
                && welcomed
                && (restoredRevision > 0 || sent.unacknowledged().allMatch(message -> message.isReadyFor(view)))) {
            awaitsResumption = false;
            sent.sendOver(connection);
        }
        // Messages get room before the welcome does, so few may go ahead of it.
        while (!reliable.isEmpty()
                && (isOutdated(reliable.element()) || reliable.element().isReadyFor(view))
                && (welcomed || sent.queuedBytes() < OutgoingLane.FRAGMENT_BYTES)) {
            OutgoingMessage message = reliable.remove();
            heldBytes -= message.bytes.length + OVERHEAD_BYTES;
            sent.send(message, message.bytes);
        }
        for (int left = unreliable.size(); left > 0; left--) {
            OutgoingMessage message = unreliable.remove();
            if (message.bytes.length + DATAGRAM_HEADER_BYTES > budgetBytes) {
                dropped++;
            } else {
                (message.isReadyFor(view) ? ready : unreliable).add(message);
            }
        }
        expire(unreliable, revision);
        expire(ready, revision);
    }

    boolean hasUnreliable() {
        return !ready.isEmpty();
    }

    /** Writes the unreliable messages that fit. After the first they leave half of the room to state that is waiting. */
    void writeUnreliable(BitWriter out, int limitBits, boolean stateWaits) {
        int laterLimit = stateWaits ? (out.size() + limitBits) / 2 : limitBits;
        for (int limit = limitBits;
                !ready.isEmpty() && out.size() + HEADER_BITS + ready.element().bytes.length * Byte.SIZE <= limit;
                limit = laterLimit) {
            out.writeBit(true);
            out.writeBytes(ready.remove().bytes);
        }
        out.writeBit(false);
    }

    private boolean isOutdated(OutgoingMessage message) {
        return message.revision < restoredRevision && message.namesEntities();
    }

    private void expire(ArrayDeque<OutgoingMessage> messages, long revision) {
        while (!messages.isEmpty() && revision - messages.element().revision > MAX_UNRELIABLE_REVISIONS) {
            messages.remove();
            dropped++;
        }
    }

    private static void report(Stream<OutgoingMessage> messages, Consumer<Object> lost) {
        messages.filter(message -> message.reliable).forEach(message -> lost.accept(message.value));
    }
}
