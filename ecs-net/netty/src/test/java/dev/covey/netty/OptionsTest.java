package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(NettyWatch.class)
class OptionsTest {

    @Test
    void badValuesAreNamed() {
        assertThatThrownBy(() -> Protocol.QUIC.listen(70_000)).hasMessage("port=70000 is outside 0..65535");
        assertThatThrownBy(() -> Protocol.QUIC.connect("localhost:7777", 7777))
                .hasMessageContaining("no scheme or port");
        assertThatThrownBy(() -> Protocol.QUIC.connect("", 7777)).hasMessageContaining("not a name");
        assertThatThrownBy(() -> new ServerOptions().maxConnections(0)).hasMessageContaining("maxConnections=0");
        assertThatThrownBy(() -> new ClientOptions().idleTimeout(Duration.ZERO))
                .hasMessageContaining("idleTimeout=PT0S");
        assertThatThrownBy(() -> new ClientOptions().webSocketPath("/a\r\nb")).hasMessageContaining("escaped");
        assertThatThrownBy(() -> Trust.fingerprint("abc")).hasMessageContaining("64 hexadecimal digits");
    }

    @Test
    void securityIsNeverSilentlyIgnored() {
        assertThatThrownBy(() -> Protocol.PLAIN_WEBSOCKET.connect(Rig.HOST, 1, Rig.TRUST))
                .hasMessageContaining("cannot verify");
        assertThatThrownBy(() -> Protocol.PLAIN_WEBSOCKET.listen(0, new ServerOptions().certificate(Rig.CERTIFICATE)))
                .hasMessageContaining("cannot use a certificate");
    }

    @Test
    void theWatchSeesALeakedBuffer() {
        io.netty.buffer.ByteBufAllocator.DEFAULT.directBuffer(1);
        assertThat(NettyWatch.leaks()).singleElement().asString().startsWith("LEAK");
    }
}
