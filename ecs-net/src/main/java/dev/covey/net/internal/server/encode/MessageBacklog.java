package dev.covey.net.internal.server.encode;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.StoredEvents;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The reliable messages for one player that the log does not show as acknowledged. Every node holds the same. Their order alone decides
 * their fragments' numbers, so any node can go on with the client's lane. On the leader, it feeds the connection's {@link Outbox}.
 */
public final class MessageBacklog implements Mailbox {
    private final ArrayDeque<OutgoingMessage> kept = new ArrayDeque<>();
    private long firstFragment;
    private long bytes;
    // How many of the oldest may have been sent. None is sent to a client before the log shows that it has its welcome.
    private int exposed;
    private boolean open;
    private @Nullable Outbox outbox;

    @Override
    public void add(OutgoingMessage message) {
        boolean fitsDatagram = message.bytes.length <= EventType.MAX_UNRELIABLE_BYTES;
        if (message.reliable || (!fitsDatagram && open && !isCongested())) {
            keep(message);
            if (open) {
                expose(message);
            }
        } else if (outbox != null && fitsDatagram) {
            outbox.add(message);
        }
    }

    /** Returns 0, as a logged world is never replaced within a session. */
    @Override
    public long stamp() {
        return 0;
    }

    @Override
    public boolean hasDeliveredBefore(long revision) {
        return kept.isEmpty() || kept.element().revision >= revision;
    }

    @Override
    public boolean isGivingBack() {
        return kept.stream().anyMatch(OutgoingMessage::givesBack);
    }

    public boolean isCongested() {
        return bytes > Outbox.CONGESTED_BYTES;
    }

    public boolean isOverflowing() {
        return bytes > Outbox.MAX_RELIABLE_BYTES;
    }

    /** Returns the outbox for a connection that this node serves. */
    public Outbox connect() {
        Outbox fresh = new Outbox();
        fresh.resumeAt(firstFragment);
        outbox = fresh;
        return fresh;
    }

    /** Notes that the client has its welcome, and all fragments below a number. */
    public void acknowledge(long fragments) {
        if (!open) {
            open = true;
            exposed = 0;
            kept.forEach(this::expose);
        }
        while (exposed > 0 && firstFragment + fragmentsOf(kept.element()) <= fragments) {
            firstFragment += fragmentsOf(removeOldest());
        }
    }

    public void disconnect() {
        open = false;
        outbox = null;
    }

    /** Begins a lane for a client that knows nothing of the last. What may have been sent in that is lost. */
    public void startOver(Consumer<Object> lost) {
        while (exposed > 0) {
            OutgoingMessage message = removeOldest();
            if (message.reliable) {
                lost.accept(message.value);
            }
        }
        firstFragment = 0;
    }

    /** Reports all that is here as lost. */
    public void abandon(Consumer<Object> lost) {
        exposed = kept.size();
        startOver(lost);
    }

    /** Writes it. A message that is in {@code written} already, as it goes to several players, is written as its place there. */
    public void write(ByteWriter out, IdentityHashMap<OutgoingMessage, Integer> written) {
        out.writeUnsigned(firstFragment);
        out.writeBoolean(open);
        out.writeUnsigned(kept.size());
        out.writeUnsigned(exposed);
        for (OutgoingMessage message : kept) {
            Integer place = written.putIfAbsent(message, written.size() + 1);
            out.writeUnsigned(place == null ? 0 : place);
            if (place == null) {
                out.writeBytes(message.bytes);
            }
        }
    }

    /** Reads what {@link #write} wrote, and returns how many messages it left out because this build lacks their types. */
    public int read(ByteReader in, StoredEvents events, List<@Nullable OutgoingMessage> read) {
        firstFragment = Records.requireTime(in.readUnsigned());
        open = in.readBoolean();
        int count = in.readCount("unacknowledged messages");
        int wereExposed = in.readBelow(count + 1, "a count of sent messages");
        for (int i = 0; i < count; i++) {
            int place = in.readBelow(read.size() + 1, "a message's place");
            if (place == 0) {
                read.add(OutgoingMessage.decode(in.readBytes(), events));
            }
            OutgoingMessage message = read.get((place == 0 ? read.size() : place) - 1);
            if (message != null) {
                keep(message);
                exposed += i < wereExposed ? 1 : 0;
            }
        }
        return count - kept.size();
    }

    private void keep(OutgoingMessage message) {
        kept.add(message);
        bytes += message.bytes.length + Outbox.OVERHEAD_BYTES;
    }

    private void expose(OutgoingMessage message) {
        exposed++;
        if (outbox != null) {
            outbox.addReliably(message);
        }
    }

    private OutgoingMessage removeOldest() {
        OutgoingMessage message = kept.remove();
        bytes -= message.bytes.length + Outbox.OVERHEAD_BYTES;
        exposed--;
        return message;
    }

    private static int fragmentsOf(OutgoingMessage message) {
        return (message.bytes.length + OutgoingLane.FRAGMENT_BYTES - 1) / OutgoingLane.FRAGMENT_BYTES;
    }
}
