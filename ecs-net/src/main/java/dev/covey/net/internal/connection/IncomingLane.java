package dev.covey.net.internal.connection;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;
import java.io.ByteArrayOutputStream;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Puts the peer's fragments back together into its messages, in order and each once. */
public final class IncomingLane {
    private final Long2ObjectHashMap<Fragment> waiting = new Long2ObjectHashMap<>();
    private ByteArrayOutputStream partial = new ByteArrayOutputStream(0);
    private long next;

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
            Fragment fragment = new Fragment(in.readBit(), in.readBytes());
            if (number >= next + OutgoingLane.WINDOW) {
                tookAll = false;
            } else if (number >= next) {
                waiting.put(number, fragment);
            }
        }
        return tookAll;
    }

    private static final class Fragment {
        final boolean last;
        final byte[] bytes;

        Fragment(boolean last, byte[] bytes) {
            this.last = last;
            this.bytes = bytes;
        }
    }
}
