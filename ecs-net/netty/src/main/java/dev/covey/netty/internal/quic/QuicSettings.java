package dev.covey.netty.internal.quic;

import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;

/** What both ends of a QUIC link agree on. */
final class QuicSettings {
    static final String APPLICATION_PROTOCOL = "covey.1";

    /** What every path carries, and the least that a client's first packet may be. */
    static final int PACKET_BYTES = 1200;

    static final int READ_BUFFER_BYTES = 1500;

    /** Netty's 20 would leave a packet one byte short of the largest segment. */
    static final int CONNECTION_ID_BYTES = 16;

    /** Holds all that flow control lets through. Either queue drops silently, and Netty reads only after a batch of packets. */
    private static final int QUEUE_DATAGRAMS = 4096;

    private QuicSettings() {}

    /** Allows datagrams and no streams. Time-outs are left to the link, which has them for every protocol. */
    static <B extends QuicCodecBuilder<B>> B apply(B builder) {
        return builder.localConnectionIdLength(CONNECTION_ID_BYTES)
                .maxSendUdpPayloadSize(PACKET_BYTES)
                .maxRecvUdpPayloadSize(PACKET_BYTES)
                .datagram(QUEUE_DATAGRAMS, QUEUE_DATAGRAMS);
    }

    static void requireAvailable() {
        if (!Quic.isAvailable()) {
            throw new UnsupportedOperationException(
                    "QUIC's native library does not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + ". Use Protocol.WEBSOCKET, which needs none.",
                    Quic.unavailabilityCause());
        }
    }
}
