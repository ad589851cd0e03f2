package dev.covey.netty.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The addresses are only values; no socket is opened. */
class RetryTokensTest {
    private static final InetSocketAddress CLIENT = new InetSocketAddress("127.0.0.1", 5000);

    private final AtomicLong clock = new AtomicLong(-5);
    private final RetryTokens tokens = new RetryTokens(clock::get, address -> true);
    private final ByteBuf firstId = Unpooled.wrappedBuffer(new byte[] {1, 2, 3, 4, 5, 6, 7, 8});
    private final ByteBuf retryId = Unpooled.wrappedBuffer(
            RetryTokens.CONNECTION_IDS.newId(firstId.nioBuffer(), QuicSettings.CONNECTION_ID_BYTES));
    private final ByteBuf token =
            Unpooled.wrappedBuffer(new byte[tokens.maxTokenLength()]).clear();

    @BeforeEach
    void issue() {
        tokens.writeToken(token, firstId, CLIENT);
    }

    @Test
    void aTokenServesOneAddressOneConnectionAndOneServer() {
        assertThat(tokens.validateToken(token, CLIENT, retryId).isValid()).isTrue();
        assertThat(token.slice(tokens.validateToken(token, CLIENT), 8)).isEqualTo(firstId);
        assertThat(tokens.validateToken(token, CLIENT, firstId).isValid()).isFalse();
        assertThat(tokens.validateToken(token, new InetSocketAddress("127.0.0.1", 5001)))
                .isEqualTo(-1);
        assertThat(tokens.validateToken(token, new InetSocketAddress("127.0.0.2", 5000)))
                .isEqualTo(-1);
        assertThat(new RetryTokens(clock::get, address -> true).validateToken(token, CLIENT))
                .isEqualTo(-1);
    }

    @Test
    void aTokenExpires() {
        clock.addAndGet(RetryTokens.LIFETIME_NANOS);
        assertThat(tokens.validateToken(token, CLIENT)).isPositive();
        clock.incrementAndGet();
        assertThat(tokens.validateToken(token, CLIENT)).isEqualTo(-1);
    }

    @Test
    void everyChangedBitAndEveryCutIsSeen() {
        for (int bit = 0; bit < token.readableBytes() * 8; bit++) {
            byte[] changed = Arrays.copyOf(token.array(), token.readableBytes());
            changed[bit / 8] ^= (byte) (1 << bit % 8);
            assertThat(tokens.validateToken(Unpooled.wrappedBuffer(changed), CLIENT))
                    .isEqualTo(-1);
            assertThat(tokens.validateToken(token.slice(0, bit / 8), CLIENT)).isEqualTo(-1);
        }
    }
}
