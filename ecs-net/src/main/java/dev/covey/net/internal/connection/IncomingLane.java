package dev.covey.net.internal.connection;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Puts the peer's fragments back together into its messages, in order and each once. */
public final class IncomingLane {
    private final Long2ObjectHashMap<Fragment> waiting = new Long2ObjectHashMap<>();
    private ByteArrayOutputStream partial = new ByteArrayOutputStream(0);
    private long next;
    private Consumer<Fragment> arrivals = this::add;

    /** Reads what {@link #write} wrote. */
    public static IncomingLane read(ByteReader in) {
        IncomingLane lane = new IncomingLane();
        lane.next = in.readUnsigned();
        byte[] begun = in.readBytes();
        lane.partial.write(begun, 0, begun.length);
        for (int left = in.readBelow(OutgoingLane.WINDOW + 1, "a count of fragments"); left > 0; left--) {
            lane.add(Fragment.read(in));
        }
        return lane;
    }

    /** Returns a lane that holds these whole messages, of which there are at most a window's worth. */
    public static IncomingLane of(List<byte[]> messages) {
        IncomingLane lane = new IncomingLane();
        for (int i = 0; i < messages.size(); i++) {
            lane.add(new Fragment(i, true, messages.get(i)));
        }
        return lane;
    }

    /** Writes all that has arrived and has not been polled. */
    public void write(ByteWriter out) {
        out.writeUnsigned(next);
        out.writeBytes(partial.toByteArray());
        out.writeUnsigned(waiting.size());
        new TreeMap<>(waiting).values().forEach(fragment -> fragment.write(out));
    }

    /** Returns whether the next fragment has arrived, and has not been polled. */
    public boolean hasNext() {
        return waiting.containsKey(next);
    }

    /** Passes the fragments that arrive to somebody else, who may {@link #add} them later. */
    public void divertTo(Consumer<Fragment> keeper) {
        arrivals = keeper;
    }

    /** Takes a fragment, unless it has been polled already or lies beyond the window. */
    public void add(Fragment fragment) {
        if (fragment.number >= next && fragment.number < next + OutgoingLane.WINDOW) {
            waiting.put(fragment.number, fragment);
        }
    }

    /**
     * Returns the next whole message, or null. While nobody asks, a window's worth waits and the peer is held back.
     *
     * @throws FormatException if the message grows beyond {@code maxBytes}
     */
    public byte @Nullable [] poll(int maxBytes) {
        while (!waiting.isEmpty()) {
            Fragment fragment = waiting.remove(next);
            if (fragment == null) {
                break;
            }
            next++;
            if (fragment.bytes.length > maxBytes - partial.size()) {
                throw new FormatException("a message is too large: limit=" + maxBytes + " bytes");
            }
            if (fragment.last && partial.size() == 0) {
                return fragment.bytes;
            }
            partial.write(fragment.bytes, 0, fragment.bytes.length);
            if (fragment.last) {
                byte[] message = partial.toByteArray();
                partial = new ByteArrayOutputStream(0);
                return message;
            }
        }
        return null;
    }

    /** Takes a datagram's fragments, and returns false if there was no room for some. */
    boolean read(BitReader in) {
        boolean tookAll = true;
        while (in.readBit()) {
            long number = in.readNear(next);
            Fragment fragment = new Fragment(number, in.readBit(), in.readBytes());
            if (number >= next + OutgoingLane.WINDOW) {
                tookAll = false;
            } else if (number >= next) {
                arrivals.accept(fragment);
            }
        }
        return tookAll;
    }

    /** A part of a message. */
    public static final class Fragment {
        private final long number;
        private final boolean last;
        private final byte[] bytes;

        private Fragment(long number, boolean last, byte[] bytes) {
            this.number = number;
            this.last = last;
            this.bytes = bytes;
        }

        public static Fragment read(ByteReader in) {
            return new Fragment(in.readUnsigned(), in.readBoolean(), in.readBytes());
        }

        public void write(ByteWriter out) {
            out.writeUnsigned(number);
            out.writeBoolean(last);
            out.writeBytes(bytes);
        }
    }
}
