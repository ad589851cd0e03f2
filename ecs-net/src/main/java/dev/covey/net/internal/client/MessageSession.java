package dev.covey.net.internal.client;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.ServerRestored;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.decode.ServerTypes;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.connection.SentMessages;
import dev.covey.net.internal.protocol.Fence;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.WorldStamp;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A client's reliable messages, both ways, across connections. If the server resumes the session, both lanes go on where they were.
 * Otherwise what has arrived is still delivered, and what the server has not acknowledged is reported as lost.
 */
final class MessageSession {
    private static final int MAX_RELIABLE_BYTES = 4 << 20;
    // Eight windows of a lane. Only a game that has stopped taking messages gets that far behind.
    private static final int MAX_ARRIVED = 4096;
    // A redirect follows within 120 revisions of the first message that is given back, unless the player has returned.
    private static final long MAX_REDIRECT_NANOS = 10_000_000_000L;
    private static final long NOT_YET = Long.MIN_VALUE;

    private final ArrayDeque<Object> arrived = new ArrayDeque<>();
    private final ArrayDeque<Object> lost = new ArrayDeque<>();
    // What this server has given back as the player has left it, and what the last one gave back for the next.
    private final ArrayDeque<Object> returned = new ArrayDeque<>();
    private final ArrayDeque<Object> carried = new ArrayDeque<>();
    private SentMessages<Object> sent = new SentMessages<>();
    private IncomingLane incoming = new IncomingLane();
    private @Nullable RevisionReader reader;
    private String secret;
    private long id = Resumption.NO_SESSION;
    private long resumeNanos;
    private long lastConnectedNanos;
    private long restoresHeard;
    private long stamp;
    private long returnedNanos;
    private boolean fenceIsSent;
    private int unansweredFences;
    private boolean isSuspended;
    private boolean hasHadServer;
    private boolean worldIsReplaced;

    MessageSession(String secret) {
        this.secret = secret;
    }

    Resumption resumption() {
        return new Resumption(secret, id);
    }

    /** Moves to a connection that the server has welcomed. */
    void attach(Connection connection, Welcome welcome, RevisionReader newReader) {
        Resumption given = welcome.resumption();
        if (id == Resumption.NO_SESSION || given.session() != id) {
            end();
            incoming = connection.incoming(Connection.MESSAGES);
            restoresHeard = 0;
            worldIsReplaced = hasHadServer;
        }
        hasHadServer = true;
        isSuspended = false;
        id = given.session();
        secret = given.secret().isEmpty() ? secret : given.secret();
        resumeNanos = welcome.resumeNanos();
        reader = newReader;
        fenceIsSent = false;
        returnedNanos = NOT_YET;
        connection.receiveMessagesInto(incoming);
        sent.sendOver(connection);
    }

    /** Returns the {@link WorldStamp} for what the game sends. */
    long stamp() {
        return stamp;
    }

    /**
     * Returns whether the server's world may have been replaced since the last call, by a restore, a load or a restart. The caller must
     * then drop the entities in all that the game has sent so far, since the {@link #stamp} is the new world's.
     */
    boolean followWorld() {
        boolean replaced = worldIsReplaced;
        worldIsReplaced = false;
        stamp = restoresHeard;
        return replaced;
    }

    void noteConnected(long nowNanos) {
        lastConnectedNanos = nowNanos;
        if (returned.isEmpty() || fenceIsSent || returnedNanos == NOT_YET) {
            returnedNanos = nowNanos;
        } else if (nowNanos - returnedNanos > MAX_REDIRECT_NANOS) {
            lost.addAll(returned);
            returned.clear();
        }
    }

    /** Keeps the session from expiring until a server has welcomed the client again. */
    void suspend() {
        isSuspended = true;
    }

    /** Ends the session if the server has given it up by now. Call it only while no hello is on its way. */
    void expire(long nowNanos) {
        if (!isSuspended && nowNanos - lastConnectedNanos > resumeNanos) {
            end();
        }
    }

    void end() {
        RevisionReader last = reader;
        if (last == null) {
            return;
        }
        id = Resumption.NO_SESSION;
        reader = null;
        try {
            Object message;
            while (arrived.size() < MAX_ARRIVED && (message = last.pollReliable()) != null) {
                take(message);
            }
        } catch (FormatException e) {
            // The connection that this would end is over.
        }
        if (!isFenceAnswered()) {
            sent.unacknowledged().filter(each -> !(each instanceof Fence)).forEach(lost::add);
        }
        sent = new SentMessages<>();
        carried.addAll(returned);
        returned.clear();
        fenceIsSent = false;
        unansweredFences = 0;
    }

    void send(Object message, ServerTypes serverTypes) {
        if (sent.queuedBytes() > MAX_RELIABLE_BYTES) {
            throw new LimitException("Messages are sent faster than the server takes them, so this "
                    + message.getClass().getSimpleName() + " was not sent: limit=" + MAX_RELIABLE_BYTES
                    + " bytes waiting. Send fewer.");
        }
        sent.send(message, serverTypes.encode(message, stamp));
    }

    /** Tells the server, once on a connection, that nothing more will be sent over that. */
    void sendFence() {
        if (!fenceIsSent) {
            fenceIsSent = true;
            unansweredFences++;
            sent.send(Fence.INSTANCE, Fence.request());
        }
    }

    /** Returns whether the server has delivered or given back all that was sent. */
    boolean isFenceAnswered() {
        return fenceIsSent && unansweredFences == 0;
    }

    /** Puts what an ended session has given back ahead of the messages that wait for the next. */
    void carryInto(ArrayDeque<Object> waiting) {
        while (!carried.isEmpty()) {
            waiting.addFirst(carried.removeLast());
        }
    }

    void lose(Object message) {
        lost.add(message);
    }

    /** Offers what has arrived to the game. A full inbox holds the messages back, and with them the server. */
    void deliver(Predicate<Object> inbox) {
        while (deliverArrived(inbox) && reader != null) {
            Object next = reader.pollReliable();
            if (next == null) {
                return;
            }
            take(next);
        }
    }

    /** Offers what has been read already, and returns whether all was taken. */
    boolean deliverArrived(Predicate<Object> inbox) {
        while (!arrived.isEmpty() && inbox.test(arrived.element())) {
            arrived.remove();
        }
        return arrived.isEmpty();
    }

    void reportLost(Consumer<Object> listener) {
        while (!lost.isEmpty()) {
            listener.accept(lost.remove());
        }
    }

    private void take(Object message) {
        if (message instanceof ServerTypes.Returned back) {
            (WorldStamp.namesEntity(back.message()) ? lost : returned).add(back.message());
            return;
        }
        if (message instanceof Fence) {
            unansweredFences = Math.max(0, unansweredFences - 1);
            return;
        }
        arrived.add(message);
        if (message instanceof ServerRestored) {
            restoresHeard++;
            worldIsReplaced = true;
        }
    }
}
