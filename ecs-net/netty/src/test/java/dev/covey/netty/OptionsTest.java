package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(NettyWatch.class)
class OptionsTest {
    @TempDir
    Path folder;

    @Test
    void badValuesAreNamed() {
        assertThatThrownBy(() -> Protocol.QUIC.listen(70_000)).hasMessage("port=70000 must be from 0 to 65535.");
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
    void unusableKeyFilesSayWhy() throws Exception {
        Path chain = CertificateTest.pem(
                folder.resolve("chain.pem"),
                "CERTIFICATE",
                Rig.CERTIFICATE.identity().chain().get(0).getEncoded());
        Path otherKey = CertificateTest.pem(
                folder.resolve("other.pem"),
                "PRIVATE KEY",
                ServerCertificate.selfSigned().identity().key().getEncoded());
        Path oldKey = CertificateTest.pem(folder.resolve("old.pem"), "EC PRIVATE KEY", new byte[8]);
        Path huge = Files.write(folder.resolve("huge.pem"), new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> ServerCertificate.fromPem(chain, otherKey))
                .hasMessageContaining("other.pem: the key does not belong");
        assertThatThrownBy(() -> ServerCertificate.fromPem(chain, oldKey)).hasMessageContaining("openssl pkcs8");
        assertThatThrownBy(() -> ServerCertificate.fromPem(otherKey, chain))
                .hasMessageContaining("no BEGIN CERTIFICATE");
        assertThatThrownBy(() -> Trust.authorities(folder.resolve("none"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> Trust.authorities(huge)).hasMessageContaining("larger than 1048576");
        assertThatThrownBy(() ->
                        ServerCertificate.fromKeyStore(CertificateTest.resource("localhost.p12"), new char[] {'x'}))
                .hasMessageContaining("password was incorrect");
    }

    @Test
    void theWatchSeesALeakedBuffer() {
        io.netty.buffer.ByteBufAllocator.DEFAULT.directBuffer(1);
        assertThat(NettyWatch.leaks()).singleElement().asString().startsWith("LEAK");
    }
}
