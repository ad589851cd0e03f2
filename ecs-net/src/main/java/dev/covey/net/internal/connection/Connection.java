package dev.covey.net.internal.connection;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.Text;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One end of a conversation over a link. Each tick its owner calls {@link #receive}, then sends at least one datagram
 * with {@link #begin} and {@link #finish}, which is also the keep-alive. One thread at a time uses it.
 */
public final class Connection {
    /** The version of everything on the wire. */
    public static final int PROTOCOL = 2;

    /** The size that the writer from {@link #begin} may reach. */
    public static final int MAX_BITS = (Link.MAX_DATAGRAM_BYTES - Envelope.CHECKSUM_BYTES) * Byte.SIZE;

    /** What {@link #finish} adds to a datagram. */
    public static final int TRAILER_BYTES = Envelope.CHECKSUM_BYTES;

    /** How many bits are free after {@link #begin}, at the least. */
    public static final int MIN_FREE_BITS = 100 * Byte.SIZE;

    /** The lanes, in the order in which they get room: one for messages, and one for all that belongs to this connection alone, such as large values that must not delay them. */
    public static final int MESSAGES = 0;

    public static final int BULK = 1;

    /** How much of a peer's text a message or a log repeats. */
    public static final int MAX_QUOTED_CHARS = 500;

    private static final long LINGER_NANOS = 2_000_000_000;

    private final Link link;
    private final long timeoutNanos;
    private final Envelope envelope = new Envelope();
    private final SendWindow sent = new SendWindow();
    private final ReceiveWindow received = new ReceiveWindow();
    private final OutgoingLane[] outgoing = {new OutgoingLane(0), new OutgoingLane(0)};
    private final IncomingLane[] incoming = {new IncomingLane(), new IncomingLane()};
    private final byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];
    private final BitReader in = new BitReader();
    private final BitWriter out = new BitWriter(Link.MAX_DATAGRAM_BYTES + Long.BYTES);
    private final LongConsumer onAcknowledged = this::acknowledged;
    private final boolean initiator;
    private Receiver receiver = payload -> true;
    // What the peer is told has been applied. It lags behind only while acknowledgements are held.
    private ReceiveWindow reported = received;
    private @Nullable LongArrayList held;
    private long number;
    private State state = State.UNHEARD;
    private long nowNanos;
    private long lastNewsNanos;
    private @Nullable String closeReason;
    private boolean refused;
    private boolean closedForCause;
    private long bytesSent;
    private long bytesReceived;
    private long dropped;
    private int begunFragmentBytes;

    private Connection(Link link, boolean initiator, long timeoutNanos, long nowNanos) {
        this.link = link;
        this.initiator = initiator;
        this.timeoutNanos = timeoutNanos;
        this.nowNanos = nowNanos;
        lastNewsNanos = nowNanos;
        number = initiator ? ThreadLocalRandom.current().nextLong() : 0;
    }

    /** Returns a time-out that a game has set, which must be from 1 ms to a day. */
    public static long timeoutNanos(String name, Duration timeout) {
        return Ranges.within(name, timeout, Duration.ofMillis(1), Duration.ofDays(1))
                .toNanos();
    }

    /** Starts the end that opened the link. */
    public static Connection initiate(Link link, long timeoutNanos, long nowNanos) {
        return new Connection(link, true, timeoutNanos, nowNanos);
    }

    /** Starts the end that accepted the link. It sends nothing until it has heard from the other. */
    public static Connection accept(Link link, long timeoutNanos, long nowNanos) {
        return new Connection(link, false, timeoutNanos, nowNanos);
    }

    public OutgoingLane outgoing(int lane) {
        return outgoing[lane];
    }

    public IncomingLane incoming(int lane) {
        return incoming[lane];
    }

    /** Sends messages from a lane that outlives connections. What an earlier one left unacknowledged is sent again. */
    public void sendMessagesFrom(OutgoingLane lane) {
        lane.forgetSendings();
        outgoing[MESSAGES] = lane;
    }

    /** Receives messages into a lane that outlives connections, and so drops what an earlier one has brought. */
    public void receiveMessagesInto(IncomingLane lane) {
        incoming[MESSAGES] = lane;
    }

    /** From now on, acknowledges a datagram only once it is passed to {@link #acknowledge}. */
    public void holdAcknowledgements() {
        reported = received.copy();
        held = new LongArrayList();
    }

    /** Returns the datagrams that were applied and held since the last call. */
    public long[] takeUnacknowledged() {
        LongArrayList waiting = Objects.requireNonNull(held);
        long[] taken = waiting.toLongArray();
        waiting.clear();
        return taken;
    }

    public void acknowledge(long[] datagrams) {
        for (long sequence : datagrams) {
            if (reported.isNew(sequence)) {
                reported.add(sequence);
            }
        }
    }

    /** Ends the connection at once if the peer, having been heard, has acknowledged nothing for this long and a round trip. */
    public void abortIfSilentFor(long nanos) {
        if (state == State.OPEN && nowNanos - lastNewsNanos > nanos + roundTripNanos()) {
            String reason =
                    "Nothing was acknowledged for " + nanos / 1_000_000 + " ms, so the client tries all its servers.";
            interrupt(reason);
            end(reason);
        }
    }

    /**
     * Takes in what has arrived, up to a quota, and keeps the time. A datagram that is damaged, repeated or very old is
     * counted and dropped. One that is intact but makes no sense ends the connection.
     */
    public void receive(long now, int maxDatagrams, Receiver target) {
        nowNanos = now;
        receiver = target;
        int length = 0;
        for (int i = 0; i < maxDatagrams && !isFinished() && (length = link.receive(buffer)) >= 0; i++) {
            bytesReceived += length;
            dropped += take(length) ? 0 : 1;
        }
        if (closeReason != null) {
            repeatReason(closeReason);
        } else if (length < 0 && link.closeReason().isPresent()) {
            end(link.closeReason().orElseThrow());
        } else if (now - lastNewsNanos > timeoutNanos) {
            interrupt("The connection timed out: nothing was acknowledged for " + timeoutNanos / 1_000_000 + " ms.");
        }
    }

    /** Returns whether a datagram can be sent now, however large. */
    public boolean isWritable() {
        return (state == State.OPEN || isOpening()) && link.writableBytes() >= Link.MAX_DATAGRAM_BYTES;
    }

    /** Returns whether more than a tick's first datagram may be sent. Too many in flight could not be acknowledged. */
    public boolean admitsBurst() {
        return isWritable() && sent.inFlight() < ReceiveWindow.SIZE - 1;
    }

    public int writableBytes() {
        return isWritable() ? link.writableBytes() : 0;
    }

    /** Returns whether a lane has a fragment to send. */
    public boolean hasDueFragments() {
        return dueFragmentBytes() > 0;
    }

    /** Returns how much room the fragments take that can be sent now. */
    public int dueFragmentBytes() {
        long patience = sent.patienceNanos();
        return outgoing[MESSAGES].dueBytes(nowNanos, patience) + outgoing[BULK].dueBytes(nowNanos, patience);
    }

    /** Returns how much room the fragments take in the datagram that was last begun. */
    public int begunFragmentBytes() {
        return begunFragmentBytes;
    }

    /** Starts a datagram, with as many due fragments as fit if they are wanted, and returns where its payload goes. */
    public BitWriter begin(boolean withFragments) {
        return begin(withFragments ? Link.MAX_DATAGRAM_BYTES : 0);
    }

    /** Starts a datagram with due fragments that take at most this much room, and returns where its payload goes. */
    public BitWriter begin(int fragmentBytes) {
        out.truncate(0);
        Envelope.writeHeader(out, isOpening() ? Envelope.OPENING : Envelope.DATA, number, sent.next());
        reported.write(out);
        int headerBits = out.size() + outgoing.length;
        int limitBits = (int)
                Math.min(MAX_BITS - MIN_FREE_BITS - outgoing.length, headerBits + (long) fragmentBytes * Byte.SIZE);
        for (OutgoingLane lane : outgoing) {
            lane.write(out, limitBits, sent.next(), nowNanos, sent.patienceNanos());
        }
        begunFragmentBytes = (out.size() - headerBits) / Byte.SIZE;
        return out;
    }

    /** Sends the datagram that was begun, unless the connection has ended meanwhile, and returns its sequence number. */
    public long finish() {
        if (closeReason == null) {
            envelope.seal(out, number, sent.next());
            transmit(out.array(), out.sizeInBytes());
        }
        return sent.add(nowNanos, reported.newest());
    }

    /** Ends the connection and tells the peer why. Go on calling {@link #receive} until it {@link #isFinished}. */
    public void close(String reason) {
        closedForCause |= closeReason == null;
        interrupt(reason);
    }

    /** Does what {@link #close} does, for a reason that is not the peer's fault. */
    public void interrupt(String reason) {
        if (closeReason == null) {
            closeReason = reason;
            lastNewsNanos = nowNanos;
            if (state == State.UNHEARD) {
                end(reason);
            } else {
                state = State.CLOSING;
                repeatReason(reason);
            }
        }
    }

    /** Does what {@link #close} does, and tells the peer that trying again will not help. */
    public void refuse(String reason) {
        refused |= closeReason == null;
        close(reason);
    }

    /** Returns whether one of the sides has {@linkplain #refuse refused} the other. */
    public boolean isRefused() {
        return refused;
    }

    /** Returns whether the connection has ended with no refusal and no fault of the peer's, so that another may take its place. */
    public boolean isInterrupted() {
        return closeReason != null && !refused && !closedForCause;
    }

    /** Ends the connection now, after one try to tell the peer why. */
    public void abort(String reason) {
        close(reason);
        end(reason);
    }

    /** Returns why the connection has ended, or null while it has not. */
    public @Nullable String closeReason() {
        return closeReason;
    }

    /** Returns whether the link has been closed too, so that nothing is left to do. */
    public boolean isFinished() {
        return state == State.FINISHED;
    }

    public String peer() {
        return link.peer();
    }

    public long roundTripNanos() {
        return sent.roundTripNanos();
    }

    /** Returns the recent share of sent datagrams that were not acknowledged. */
    public double loss() {
        return sent.loss();
    }

    public long bytesSent() {
        return bytesSent;
    }

    public long bytesReceived() {
        return bytesReceived;
    }

    public long droppedDatagrams() {
        return dropped;
    }

    private boolean isOpening() {
        return initiator && state == State.UNHEARD;
    }

    /** Returns whether the datagram in the buffer was of use. */
    private boolean take(int length) {
        if (!envelope.open(buffer, length, in, number, received.newest())) {
            return false;
        }
        try {
            return envelope.kind() == Envelope.CLOSING ? closedByPeer() : isExpected() && takeData();
        } catch (FormatException e) {
            close("A datagram made no sense: " + e.getMessage());
            return false;
        }
    }

    private boolean isExpected() {
        boolean opening = envelope.kind() == Envelope.OPENING;
        if (opening && initiator) {
            return false;
        }
        return switch (state) {
            case UNHEARD -> (initiator || opening) && received.isNew(envelope.sequence());
            case OPEN -> envelope.connection() == number && received.isNew(envelope.sequence());
            case CLOSING, FINISHED -> false;
        };
    }

    private boolean takeData() {
        number = envelope.connection();
        state = State.OPEN;
        if (envelope.protocol() != PROTOCOL) {
            refuse("The protocol versions differ: client=" + envelope.protocol() + " server=" + PROTOCOL
                    + ". Build both with the same release of Covey.");
            return false;
        }
        sent.read(in, nowNanos, reported, onAcknowledged);
        boolean tookAll = true;
        for (IncomingLane lane : incoming) {
            tookAll &= lane.read(in);
        }
        // A payload is applied only with its datagram, so that a copy of that datagram cannot apply it again.
        if (!tookAll || !receiver.apply(in)) {
            return false;
        }
        received.add(envelope.sequence());
        if (held != null) {
            held.addLong(envelope.sequence());
        }
        return true;
    }

    // Only an acknowledgement counts as a sign of life: a peer that talks and never listens must time out too.
    private void acknowledged(long sequence) {
        lastNewsNanos = nowNanos;
        for (OutgoingLane lane : outgoing) {
            lane.acknowledge(sequence);
        }
        receiver.acknowledged(sequence);
    }

    private boolean closedByPeer() {
        refused |= in.readBit();
        end(Text.printable(new String(in.readBytes(), StandardCharsets.UTF_8), MAX_QUOTED_CHARS));
        return true;
    }

    // The peer answers by closing the link. The datagram has a writer of its own, as another may be half written.
    private void repeatReason(String reason) {
        if (isFinished() || link.closeReason().isPresent() || nowNanos - lastNewsNanos > LINGER_NANOS) {
            end(reason);
        } else {
            byte[] datagram = envelope.closing(number, refused, reason);
            transmit(datagram, datagram.length);
        }
    }

    private void end(String reason) {
        closeReason = closeReason == null ? reason : closeReason;
        state = State.FINISHED;
        link.close();
    }

    private void transmit(byte[] datagram, int length) {
        link.send(datagram, length);
        bytesSent += length;
    }

    private enum State {
        /** Nothing has come from the peer yet. Only the initiator sends. */
        UNHEARD,
        OPEN,
        /** This side has ended it, and tells the peer why for a while. */
        CLOSING,
        /** The link is closed. */
        FINISHED
    }

    /** Gets what the peer's datagrams hold. */
    @FunctionalInterface
    public interface Receiver {
        /**
         * Applies a payload, which is followed by up to 7 zero bits, and returns true; or changes nothing and returns
         * false, so that the datagram is not acknowledged.
         *
         * @throws FormatException if it makes no sense, which ends the connection
         */
        boolean apply(BitReader payload);

        /** Is told, once, that the peer has applied one of this side's datagrams. */
        default void acknowledged(long sequence) {}
    }
}
