package dev.covey.net.internal.server.receive;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.protocol.Fence;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.schema.WorldStamp;
import dev.covey.net.internal.server.encode.Mailbox;
import dev.covey.net.internal.server.encode.OutgoingMessage;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's messages on their way into a tick. It outlives the player's connections.
 *
 * <p>A game passes messages on, so one player can fill another's outbox. While any outbox is congested, each player may therefore
 * send only at a rate that any link can take. That is ample for play, so a slow receiver holds up nobody but those who flood.
 */
public final class ClientMessages implements MessageIntake {
    public static final int MAX_PER_TICK = 64;
    static final int MAX_BYTES_PER_TICK = EventType.MAX_BYTES_TO_SERVER;
    static final int CONGESTED_BYTES_PER_SECOND = 8 << 10;

    private static final int OVERHEAD_BYTES = 16;

    private final Schema schema;
    private final Mailbox outbox;
    private final List<Received> waiting = new ArrayList<>();
    private IncomingLane lane = new IncomingLane();
    private int client;
    private Destination destination = Destination.GAME;
    private boolean congested;
    private double allowance = CONGESTED_BYTES_PER_SECOND;
    private long dropped;

    public ClientMessages(int client, Schema schema, Mailbox outbox) {
        this.client = client;
        this.outbox = outbox;
        this.schema = schema;
    }

    /** Takes messages from a new connection, where the last one left off or from the start. */
    public void receiveFrom(Connection connection, boolean resumes) {
        if (!resumes) {
            startOver();
        }
        connection.receiveMessagesInto(lane);
    }

    /** Begins a lane for a client that knows nothing of the last. */
    public void startOver() {
        readRest();
        lane = new IncomingLane();
    }

    public IncomingLane lane() {
        return lane;
    }

    /** Writes all that lasts beyond a step which has {@linkplain #drainTo drained} this. */
    public void write(ByteWriter out) {
        out.writeBoolean(congested);
        out.writeDouble(allowance);
        lane.write(out);
    }

    /** Reads what {@link #write} wrote, and returns how many messages it left out because this build lacks their types. */
    public int readState(ByteReader in, StoredEvents events) {
        congested = in.readBoolean();
        allowance = in.readDouble();
        lane = IncomingLane.read(in);
        return events.keepsNumbers() ? 0 : renumberTypes(events);
    }

    /** Says where the messages go that are read from now on. It follows from the world, so it is set before each step and not stored. */
    public void directTo(Destination next) {
        destination = next;
    }

    /** Returns whether a message that the client takes for delivered is still here, unread or on its way back. */
    public boolean holdsAny() {
        return lane.hasNext() || outbox.isGivingBack();
    }

    /** Starts a tick's reading. */
    public void pace(boolean anyOutboxCongested, float tickSeconds) {
        congested = anyOutboxCongested;
        allowance = Math.min(CONGESTED_BYTES_PER_SECOND, allowance + CONGESTED_BYTES_PER_SECOND * tickSeconds);
    }

    /** Reads reliable messages within the quotas, and throws a {@link FormatException} at one that makes no sense. */
    @Override
    public void readReliable() {
        if (destination == Destination.UNDECIDED) {
            return;
        }
        int quota = MAX_BYTES_PER_TICK;
        byte[] bytes;
        for (int count = 0;
                count < MAX_PER_TICK
                        && quota > 0
                        && hasRoom()
                        && (bytes = lane.poll(EventType.MAX_BYTES_TO_SERVER)) != null;
                count++) {
            read(bytes, true);
            quota -= bytes.length;
        }
    }

    /** Reads all that is left in the lane, which is at most its window. The client was told that it has arrived. */
    public void readRest() {
        try {
            byte[] bytes;
            while ((bytes = lane.poll(EventType.MAX_BYTES_TO_SERVER)) != null) {
                read(bytes, true);
            }
        } catch (FormatException e) {
            dropped++; // The connection that this would end is over.
        }
    }

    /** Turns away the waiting messages that name an entity, as the world has been replaced. */
    public void afterRestore() {
        waiting.removeIf(each -> {
            boolean outdated = WorldStamp.namesEntity(each.message());
            if (outdated) {
                turnAway(each.type(), each.message());
            }
            return outdated;
        });
    }

    public void renumber(int number) {
        client = number;
    }

    /** Hands the messages to a tick, each under the number that its sender has now. */
    public void drainTo(List<Object> into) {
        if (waiting.isEmpty()) {
            return;
        }
        for (Received each : waiting) {
            try {
                into.add(each.sender() == client ? each.message() : signed(each.type(), each.message()));
            } catch (FormatException refusedUnderTheNewNumber) {
                dropped++;
            }
        }
        waiting.clear();
    }

    @Override
    public long stamp() {
        return outbox.stamp();
    }

    @Override
    public long dropped() {
        return dropped;
    }

    @Override
    public void addUnreliable(byte[] bytes) {
        BitReader.below(bytes.length, EventType.MAX_UNRELIABLE_BYTES + 1, "an unreliable message's size");
        if (hasRoom()) {
            read(bytes, false);
        } else {
            dropped++;
        }
    }

    private int renumberTypes(StoredEvents events) {
        List<byte[]> renumbered = new ArrayList<>();
        int unreadable = 0;
        try {
            byte[] bytes;
            while ((bytes = lane.poll(EventType.MAX_BYTES_TO_SERVER)) != null) {
                ByteReader in = new ByteReader(bytes);
                WorldStamp.Header header = WorldStamp.read(in);
                EventType type = events.typeOf(header.number());
                if (type == null) {
                    unreadable++;
                } else {
                    renumbered.add(type.encode(type.id(), WireValues.read(type.record(), in), header.stamp()));
                }
            }
        } catch (FormatException | LimitException e) {
            unreadable++; // It would have ended the connection.
        }
        lane = IncomingLane.of(renumbered);
        return unreadable;
    }

    private boolean hasRoom() {
        return waiting.size() < MAX_PER_TICK && (!congested || allowance > 0);
    }

    private void read(byte[] bytes, boolean reliable) {
        allowance -= congested ? bytes.length + OVERHEAD_BYTES : 0;
        if (reliable && Fence.isRequest(bytes)) {
            outbox.add(OutgoingMessage.fence());
            return;
        }
        ByteReader in = new ByteReader(bytes);
        WorldStamp.Header header = WorldStamp.read(in);
        EventType type = schema.eventFromClient(header.number(), EventType.Route.TO_SERVER, reliable);
        Object message = WireValues.read(type.record(), in);
        if (destination != Destination.GAME || header.isOutdated(message, stamp())) {
            turnAway(type, message);
        } else {
            waiting.add(new Received(type, client, signed(type, message)));
        }
    }

    private void turnAway(EventType type, Object message) {
        if (type.reliable()) {
            outbox.giveBack(type, message);
        } else {
            dropped++;
        }
    }

    private Object signed(EventType type, Object message) {
        if (type.clientField() < 0) {
            return message;
        }
        Object[] fields = type.record().deconstruct(message);
        fields[type.clientField()] = client;
        try {
            return type.record().construct(fields);
        } catch (RuntimeException e) {
            throw WireValues.refused(type.record(), e);
        }
    }

    /** Who gets a player's reliable messages. Only the game gets unreliable ones. */
    public enum Destination {
        GAME,
        /** The player is on the way to another server, which may yet refuse. They wait in the lane. */
        UNDECIDED,
        /** The player belongs to another server, so the client gets them back to take along. */
        SENDER
    }

    private record Received(EventType type, int sender, Object message) {}
}
