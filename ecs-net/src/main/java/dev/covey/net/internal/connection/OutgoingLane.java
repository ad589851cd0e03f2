package dev.covey.net.internal.connection;

import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;

/** Messages on their way out, cut into fragments that are sent until they are acknowledged. */
public final class OutgoingLane {
    /** The most bytes in a fragment, which leaves room in a datagram for the largest header. */
    public static final int FRAGMENT_BYTES = 900;

    /** How many fragments may be sent beyond the oldest unacknowledged one. */
    static final int WINDOW = 512;

    private static final int HEADER_BITS = 40;
    private static final int MAX_SENDINGS = 4 * WINDOW;

    private final ArrayDeque<Fragment> waiting = new ArrayDeque<>();
    private final ArrayDeque<Fragment> window = new ArrayDeque<>();
    private final ArrayDeque<Sending> sendings = new ArrayDeque<>();
    private long nextNumber;
    private long queuedBytes;

    OutgoingLane(long firstNumber) {
        nextNumber = firstNumber;
    }

    /** Queues a message, which must not change afterwards, and returns a ticket for {@link #isDelivered}. */
    public long send(byte[] message) {
        int from = 0;
        do {
            int length = Math.min(FRAGMENT_BYTES, message.length - from);
            waiting.add(new Fragment(nextNumber++, message, from, length));
            queuedBytes += cost(length);
            from += length;
        } while (from < message.length);
        return nextNumber;
    }

    /** Returns whether the peer has acknowledged a message and all before it. */
    public boolean isDelivered(long ticket) {
        return ticket <= delivered();
    }

    /** Returns the number of the oldest fragment that is not acknowledged. */
    long delivered() {
        return nextNumber - waiting.size() - window.size();
    }

    /** Returns about how much memory the unacknowledged messages take. The sender must keep it within a limit. */
    public long queuedBytes() {
        return queuedBytes;
    }

    int dueBytes(long nowNanos, long patienceNanos) {
        if (queuedBytes == 0) {
            return 0;
        }
        fillWindow();
        int bytes = 0;
        for (Fragment fragment : window) {
            bytes += fragment.isDue(nowNanos, patienceNanos) ? fragment.length + HEADER_BITS / Byte.SIZE : 0;
        }
        return bytes;
    }

    /** Writes the fragments that are due, while the writer stays within {@code limitBits}. */
    void write(BitWriter out, int limitBits, long datagram, long nowNanos, long patienceNanos) {
        if (queuedBytes > 0) {
            fillWindow();
            for (Fragment fragment : window) {
                if (fragment.isDue(nowNanos, patienceNanos)) {
                    if (out.size() + HEADER_BITS + fragment.length * Byte.SIZE > limitBits) {
                        break;
                    }
                    fragment.write(out);
                    fragment.sent = true;
                    fragment.sentAt = nowNanos;
                    if (sendings.size() == MAX_SENDINGS) {
                        sendings.remove();
                    }
                    sendings.add(new Sending(datagram, fragment));
                }
            }
        }
        out.writeBit(false);
    }

    void acknowledge(long datagram) {
        if (queuedBytes == 0) {
            return;
        }
        for (Sending sending : sendings) {
            sending.fragment().acknowledged |= sending.datagram() == datagram;
        }
        sendings.removeIf(sending -> sending.fragment().acknowledged);
        while (!window.isEmpty() && window.element().acknowledged) {
            queuedBytes -= cost(window.remove().length);
        }
    }

    // Another connection numbers its datagrams anew.
    void forgetSendings() {
        sendings.clear();
        window.forEach(fragment -> fragment.sent = false);
    }

    private void fillWindow() {
        while (!waiting.isEmpty() && window.size() < WINDOW) {
            window.add(waiting.remove());
        }
    }

    private static int cost(int length) {
        return length + 64;
    }

    private record Sending(long datagram, Fragment fragment) {}

    private static final class Fragment {
        final long number;
        final byte[] message;
        final int from;
        final int length;
        boolean sent;
        long sentAt;
        boolean acknowledged;

        Fragment(long number, byte[] message, int from, int length) {
            this.number = number;
            this.message = message;
            this.from = from;
            this.length = length;
        }

        boolean isDue(long nowNanos, long patienceNanos) {
            return !acknowledged && (!sent || nowNanos - sentAt > patienceNanos);
        }

        void write(BitWriter out) {
            out.writeBit(true);
            out.write(number, Short.SIZE);
            out.writeBit(from + length == message.length);
            out.writeBytes(message, from, length);
        }
    }
}
