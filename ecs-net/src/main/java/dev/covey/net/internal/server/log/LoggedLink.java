package dev.covey.net.internal.server.log;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.encode.Outbox;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.LoggedPlayer;
import dev.covey.net.internal.server.receive.ClientMessages;
import dev.covey.net.internal.server.receive.InputQueue;
import dev.covey.net.internal.server.receive.MessageIntake;
import dev.covey.net.internal.wire.BitReader;

/**
 * One connection on the leader. What it brings waits here for the next step's commands, and its datagrams are acknowledged when
 * that step is committed. Any one thread may fill it.
 */
final class LoggedLink implements MessageIntake {
    private final long id;
    private final LoggedPlayer player;
    private final Connection connection;
    private final Outbox outbox;
    private final ClientSession session;
    private final ByteWriter commands = new ByteWriter();
    private int unreliable;
    private long dropped;
    private long loggedFragments = -1;

    LoggedLink(long id, LoggedPlayer player, Applicant applicant, String secret, ServerStages stages) {
        this.id = id;
        this.player = player;
        connection = applicant.connection();
        outbox = player.outbox().connect();
        connection.holdAcknowledgements();
        IncomingLane lane = player.messages().lane();
        lane.divertTo(fragment -> fragment.write(LogCommand.FRAGMENT.begin(commands, id)));
        connection.receiveMessagesInto(lane);
        session = stages.open(
                player.number(),
                applicant,
                new Resumption(secret, player.session()),
                outbox,
                this,
                player.bytesPerTick());
    }

    @Override
    public void addUnreliable(byte[] bytes) {
        BitReader.below(bytes.length, EventType.MAX_UNRELIABLE_BYTES + 1, "an unreliable message's size");
        if (unreliable++ < ClientMessages.MAX_PER_TICK) {
            LogCommand.UNRELIABLE.begin(commands, id).writeBytes(bytes);
        } else {
            dropped++;
        }
    }

    @Override
    public void readReliable() {
        // Every node reads them, from the committed fragments.
    }

    @Override
    public long stamp() {
        return player.outbox().stamp();
    }

    @Override
    public long dropped() {
        return dropped + player.messages().dropped();
    }

    long id() {
        return id;
    }

    ClientSession session() {
        return session;
    }

    boolean isCongested() {
        return outbox.isCongested();
    }

    /** Writes what has arrived, and returns false if the connection has ended. */
    boolean writeArrivals(ByteWriter out) {
        if (commands.size() > 0) {
            out.append(commands.size()).put(commands.toByteArray());
            commands.clear();
        }
        unreliable = 0;
        if (outbox.deliveredFragments() != loggedFragments && session.downlink().isWelcomed()) {
            loggedFragments = outbox.deliveredFragments();
            LogCommand.ACKNOWLEDGED.begin(out, id).writeUnsigned(loggedFragments);
        }
        String reason = connection.closeReason();
        if (reason != null) {
            LogCommand blamed = connection.isRefused() ? LogCommand.LEFT : LogCommand.FAULTY;
            (connection.isInterrupted() ? LogCommand.INTERRUPTED : blamed)
                    .begin(out, id)
                    .writeString(reason);
        }
        return reason == null;
    }

    /** Returns what tells the client how this step went, to be run when the step is committed. */
    Runnable receipt() {
        long[] datagrams = connection.takeUnacknowledged();
        InputQueue inputs = session.uplink().inputs;
        long firstMissed = inputs.firstMissed();
        long lastMissed = inputs.lastMissed();
        return () -> {
            connection.acknowledge(datagrams);
            inputs.reportMissed(firstMissed, lastMissed);
        };
    }
}
