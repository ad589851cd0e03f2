package dev.covey.net.internal.server.receive;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.schema.WorldStamp;
import dev.covey.net.internal.server.encode.Outbox;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's messages on their way into a tick. It outlives the player's connections.
 *
 * <p>A game passes messages on, so one player can fill another's outbox. While any outbox is congested, each player may therefore
 * send only at a rate that any link can take. That is ample for play, so a slow receiver holds up nobody but those who flood.
 */
public final class ClientMessages {
    static final int MAX_PER_TICK = 64;
    static final int MAX_BYTES_PER_TICK = EventType.MAX_BYTES_TO_SERVER;
    static final int CONGESTED_BYTES_PER_SECOND = 8 << 10;

    private static final int OVERHEAD_BYTES = 16;

    private final Schema schema;
    private final Outbox outbox;
    private final List<Received> waiting = new ArrayList<>();
    private IncomingLane lane = new IncomingLane();
    private int client;
    private boolean congested;
    private double allowance = CONGESTED_BYTES_PER_SECOND;
    private long dropped;

    public ClientMessages(int client, Schema schema, Outbox outbox) {
        this.client = client;
        this.outbox = outbox;
        this.schema = schema;
    }

    /** Takes messages from a new connection, where the last one left off or from the start. */
    public void receiveFrom(Connection connection, boolean resumes) {
        if (!resumes) {
            readRest();
            lane = new IncomingLane();
        }
        connection.receiveMessagesInto(lane);
    }

    /** Starts a tick's reading. */
    public void pace(boolean anyOutboxCongested, float tickSeconds) {
        congested = anyOutboxCongested;
        allowance = Math.min(CONGESTED_BYTES_PER_SECOND, allowance + CONGESTED_BYTES_PER_SECOND * tickSeconds);
    }

    /** Reads reliable messages within the quotas, and throws a {@link FormatException} at one that makes no sense. */
    public void readReliable() {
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

    long stamp() {
        return outbox.stamp();
    }

    long dropped() {
        return dropped;
    }

    void addUnreliable(byte[] bytes) {
        BitReader.below(bytes.length, EventType.MAX_UNRELIABLE_BYTES + 1, "an unreliable message's size");
        if (hasRoom()) {
            read(bytes, false);
        } else {
            dropped++;
        }
    }

    private boolean hasRoom() {
        return waiting.size() < MAX_PER_TICK && (!congested || allowance > 0);
    }

    private void read(byte[] bytes, boolean reliable) {
        allowance -= congested ? bytes.length + OVERHEAD_BYTES : 0;
        ByteReader in = new ByteReader(bytes);
        WorldStamp.Header header = WorldStamp.read(in);
        EventType type = schema.eventFromClient(header.number(), EventType.Route.TO_SERVER, reliable);
        Object message = WireValues.read(type.record(), in);
        if (header.isOutdated(message, stamp())) {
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

    private record Received(EventType type, int sender, Object message) {}
}
