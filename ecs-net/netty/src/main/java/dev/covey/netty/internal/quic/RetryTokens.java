package dev.covey.netty.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicConnectionIdGenerator;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * Makes a client prove its address before the server keeps anything for it (RFC 9000, 8.1.2). A token is a MAC, the time, and
 * the client's first connection id. The MAC covers those and the address, under a key that never leaves this object.
 */
final class RetryTokens implements QuicTokenHandler {
    static final QuicConnectionIdGenerator CONNECTION_IDS = QuicConnectionIdGenerator.signGenerator();
    static final long LIFETIME_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final String ALGORITHM = "HmacSHA256";
    private static final int MAC_BYTES = 16;
    private static final int ID_OFFSET = MAC_BYTES + Long.BYTES;
    private static final int MAX_ID_BYTES = 20;

    private final Mac mac;
    private final LongSupplier clock;
    private final long startNanos;
    private final Predicate<InetAddress> admits;

    RetryTokens(LongSupplier clock, Predicate<InetAddress> admits) {
        this.clock = clock;
        this.startNanos = clock.getAsLong();
        this.admits = admits;
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(KeyGenerator.getInstance(ALGORITHM).generateKey());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf firstId, InetSocketAddress address) {
        byte[] body = ByteBuffer.allocate(Long.BYTES + firstId.readableBytes())
                .putLong(clock.getAsLong() - startNanos)
                .put(ByteBufUtil.getBytes(firstId))
                .array();
        out.writeBytes(sign(body, address)).writeBytes(body);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress address) {
        int start = token.readerIndex();
        int length = token.readableBytes();
        if (length <= ID_OFFSET || length > maxTokenLength()) {
            return -1;
        }
        byte[] expected = sign(ByteBufUtil.getBytes(token, start + MAC_BYTES, length - MAC_BYTES), address);
        boolean genuine = MessageDigest.isEqual(expected, ByteBufUtil.getBytes(token, start, MAC_BYTES));
        long ageNanos = clock.getAsLong() - startNanos - token.getLong(start + MAC_BYTES);
        return genuine && ageNanos <= LIFETIME_NANOS ? ID_OFFSET : -1;
    }

    /** Also ties the token to the one connection id that it was sent with. A client that is not admitted tries again by itself. */
    @Override
    public TokenValidationResult validateToken(ByteBuf token, InetSocketAddress address, ByteBuf id) {
        if (validateToken(token, address) < 0) {
            return TokenValidationResult.invalidToken();
        }
        ByteBuffer firstId = token.nioBuffer(token.readerIndex() + ID_OFFSET, token.readableBytes() - ID_OFFSET);
        boolean sameId =
                CONNECTION_IDS.newId(firstId, QuicSettings.CONNECTION_ID_BYTES).equals(id.nioBuffer());
        return sameId && admits.test(address.getAddress())
                ? TokenValidationResult.odcidFromToken(ID_OFFSET)
                : TokenValidationResult.invalidToken();
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + MAX_ID_BYTES;
    }

    private byte[] sign(byte[] body, InetSocketAddress address) {
        byte[] host = address.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(2 * Integer.BYTES)
                .putInt(address.getPort())
                .putInt(host.length)
                .array());
        mac.update(host);
        return Arrays.copyOf(mac.doFinal(body), MAC_BYTES);
    }
}
