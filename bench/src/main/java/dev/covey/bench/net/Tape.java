package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A client's link that records what arrives in each tick, and then plays that to other clients with no server. A server in the same
 * thread would push the client out of the cache, each contender's by a different amount.
 */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is wrapped or allocated here.
final class Tape {
    // The kind, the magic number and the version come before the connection's number in a client's first datagram.
    private static final int BITS_BEFORE_NUMBER = 2 + Integer.SIZE + Short.SIZE;

    private final List<Arrival> arrivals = new ArrayList<>();
    private final boolean checksummed;
    private Optional<Link> source;
    private int tick;
    private int next;
    private boolean opened;

    /** Starts to record a link. Covey's datagrams are {@code checksummed} with a number that each client chooses. */
    Tape(Link source, boolean checksummed) {
        this.source = Optional.of(source);
        this.checksummed = checksummed;
    }

    ClientTransport transport() {
        return new Player();
    }

    void advance() {
        tick++;
    }

    /** Ends the recording, and starts to play from the first tick. */
    void rewind() {
        source = Optional.empty();
        tick = 0;
        next = 0;
        opened = false;
    }

    private void sealFor(byte[] opening) {
        BitReader header = BitReader.of(opening);
        header.read(BITS_BEFORE_NUMBER);
        ByteBuffer salt = ByteBuffer.allocate(2 * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        salt.putLong(0, header.read(Long.SIZE));
        CRC32C crc = new CRC32C();
        for (int sequence = 0; sequence < arrivals.size(); sequence++) {
            ByteBuffer datagram = arrivals.get(sequence).datagram();
            int body = datagram.capacity() - Integer.BYTES;
            crc.reset();
            crc.update(salt.putLong(Long.BYTES, sequence).array());
            crc.update(datagram.array(), 0, body);
            datagram.putInt(body, (int) crc.getValue());
        }
    }

    private record Arrival(int tick, ByteBuffer datagram) {}

    private final class Player implements ClientTransport, Link {
        @Override
        public Link open() {
            return this;
        }

        @Override
        public long nanoTime() {
            return tick * 1_000_000_000L / Horde.TICK_RATE;
        }

        @Override
        public void send(byte[] datagram, int length) {
            if (source.isPresent()) {
                source.get().send(datagram, length);
            } else if (checksummed && !opened) {
                opened = true;
                sealFor(datagram);
            }
        }

        @Override
        public int receive(byte[] into) {
            if (source.isPresent()) {
                int length = source.get().receive(into);
                if (length >= 0) {
                    arrivals.add(new Arrival(
                            tick, ByteBuffer.wrap(Arrays.copyOf(into, length)).order(ByteOrder.LITTLE_ENDIAN)));
                }
                return length;
            }
            if (next == arrivals.size() || arrivals.get(next).tick() > tick) {
                return -1;
            }
            byte[] datagram = arrivals.get(next++).datagram().array();
            System.arraycopy(datagram, 0, into, 0, datagram.length);
            return datagram.length;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public Optional<String> closeReason() {
            return Optional.empty();
        }

        @Override
        public int writableBytes() {
            return Integer.MAX_VALUE;
        }

        @Override
        public String peer() {
            return "a tape";
        }

        @Override
        public void close() {}
    }
}
