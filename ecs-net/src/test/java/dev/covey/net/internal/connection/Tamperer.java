package dev.covey.net.internal.connection;

import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/**
 * Rewrites real datagrams as a script says, and seals them again. So a fuzzer starts from a conversation in any state, and
 * its corpus outlives changes to the protocol.
 *
 * <p>A script is a list of edits. Each is five bytes and its data: how many datagrams to let pass, what to do, a position in
 * bits from the start or the end, and a length.
 */
public final class Tamperer {
    private static final int EDIT_BYTES = 5;
    private static final int MAX_BITS = Connection.MAX_BITS;

    private final ByteBuffer script;
    private final Envelope envelope = new Envelope();
    private int passed;
    private int edits;
    private boolean paused;

    public Tamperer(byte[] script) {
        this.script = ByteBuffer.wrap(script);
    }

    /** While it is paused, datagrams pass and the script does not count them. */
    public void pause(boolean pauses) {
        paused = pauses;
    }

    /** Returns how many edits have been made. */
    public int edits() {
        return edits;
    }

    /** Returns a transport whose links tamper with what they send. */
    public ClientTransport around(ClientTransport real) {
        return new ClientTransport() {
            @Override
            public Link open() {
                return new TamperedLink(real.open());
            }

            @Override
            public long nanoTime() {
                return real.nanoTime();
            }

            @Override
            public void close() {
                real.close();
            }
        };
    }

    /** Returns a transport whose links tamper with what they send. */
    public ServerTransport around(ServerTransport real) {
        return new ServerTransport() {
            @Override
            public Link accept() {
                Link link = real.accept();
                return link == null ? null : new TamperedLink(link);
            }

            @Override
            public long nanoTime() {
                return real.nanoTime();
            }

            @Override
            public void close() {
                real.close();
            }
        };
    }

    private boolean isDue() {
        return script.remaining() >= EDIT_BYTES && Byte.toUnsignedInt(script.get(script.position())) <= passed;
    }

    /** A bit is a character here, which makes any edit a splice. */
    private void edit(StringBuilder bits) {
        script.get();
        int kind = Byte.toUnsignedInt(script.get());
        int place = Short.toUnsignedInt(script.getShort()) % (bits.length() + 1);
        int at = kind >= 128 ? bits.length() - place : place;
        int length = Byte.toUnsignedInt(script.get());
        int end = Math.min(bits.length(), at + length);
        switch (kind % 8) {
            case 0 -> bits.insert(at, data(length));
            case 1 -> bits.delete(at, end);
            case 2 -> bits.replace(at, bits.length(), data(8 * length));
            case 3 -> bits.insert(at, bits.substring(at, end).repeat(kind / 8 % 16 + 1));
            case 4 -> bits.replace(at, end, "1".repeat(length));
            case 5 -> bits.replace(at, end, data(length));
            default -> bits.replace(at, Math.min(bits.length(), at + length % 8 + 1), data(length % 8 + 1));
        }
        bits.setLength(Math.min(bits.length(), MAX_BITS));
        passed = 0;
        edits++;
    }

    private String data(int bits) {
        byte[] bytes = new byte[(bits + 7) / 8];
        script.get(bytes, 0, Math.min(bytes.length, script.remaining()));
        return bitsOf(bytes, bytes.length).substring(0, bits);
    }

    private static StringBuilder bitsOf(byte[] bytes, int length) {
        StringBuilder bits = new StringBuilder();
        for (int i = 0; i < length * Byte.SIZE; i++) {
            bits.append(bytes[i / Byte.SIZE] >> i % Byte.SIZE & 1);
        }
        return bits;
    }

    /** What the checksum covers besides the bytes. A run is too short for sequence numbers to wrap. */
    private record Salt(long connection, long sequence) {
        static Salt of(byte[] datagram, long connection) {
            byte[] head = Arrays.copyOf(datagram, 32);
            BitReader in = new BitReader().wrap(head, head.length);
            long kind = in.read(Envelope.KIND_BITS);
            if (kind == Envelope.OPENING) {
                in.read(Integer.SIZE + Short.SIZE);
                return new Salt(in.read(Long.SIZE), (short) in.read(Short.SIZE));
            }
            return new Salt(connection, kind == Envelope.CLOSING ? -1 : (short) in.read(Short.SIZE));
        }
    }

    private final class TamperedLink implements Link {
        private final Link real;
        private long connection;

        TamperedLink(Link real) {
            this.real = real;
        }

        @Override
        public void send(byte[] datagram, int length) {
            connection = Salt.of(datagram, connection).connection();
            if (paused || !isDue()) {
                passed += paused ? 0 : 1;
                real.send(datagram, length);
                return;
            }
            StringBuilder bits = bitsOf(datagram, length - Envelope.CHECKSUM_BYTES);
            do {
                edit(bits);
            } while (isDue());
            passed++;
            BitWriter out = new BitWriter(Link.MAX_DATAGRAM_BYTES + Long.BYTES);
            bits.chars().forEach(bit -> out.writeBit(bit == '1'));
            Salt salt = Salt.of(out.array(), connection);
            envelope.seal(out, salt.connection(), salt.sequence());
            real.send(out.array(), out.sizeInBytes());
        }

        @Override
        public int receive(byte[] into) {
            int length = real.receive(into);
            connection = length < 0 ? connection : Salt.of(into, connection).connection();
            return length;
        }

        @Override
        public boolean isOpen() {
            return real.isOpen();
        }

        @Override
        public Optional<String> closeReason() {
            return real.closeReason();
        }

        @Override
        public int writableBytes() {
            return real.writableBytes();
        }

        @Override
        public String peer() {
            return real.peer();
        }

        @Override
        public void close() {
            real.close();
        }
    }
}
