package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginTest {
    private static final int CLOSE_FRAME = 0x88;

    private final Rig rig = new Rig();

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.org, https://example.org",
        "HTTPS://Example.org:443/, https://example.org",
        "http://example.org:80, http://example.org",
        "http://[::1]:8080, http://[::1]:8080"
    })
    void aListedPageIsAdmitted(String listed, String sent) throws IOException {
        SocketServer server = listing(listed);
        assertThat(head(upgrade(server, sent))).startsWith("HTTP/1.1 101");
        assertThat(rig.accept(server).isOpen()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://example.org", "https://example.org:8443", "https://example.org.test", "null", ""})
    void anotherPageIsToldWhyNot(String sent) throws IOException {
        SocketServer server = listing("https://example.org");
        DataInputStream answer = upgrade(server, sent);
        assertThat(head(answer)).startsWith("HTTP/1.1 101");
        assertThat(new int[] {answer.read(), answer.read(), answer.readShort()}).containsExactly(CLOSE_FRAME, 2, 4001);
        assertThat(server.accept()).isNull();
        assertThat(server.statistics().refusals()).isOne();
    }

    @Test
    void aServerThatListsNoOriginTellsAPageNothing() throws IOException {
        SocketServer server = listing();
        assertThat(head(upgrade(server, "https://example.org"))).startsWith("HTTP/1.1 400");
        assertThat(server.accept()).isNull();
    }

    @Test
    void aDesktopClientNeedsNoOrigin() {
        SocketServer server = listing("https://example.org");
        rig.assertWorks(rig.link(server, rig.connect(Protocol.PLAIN_WEBSOCKET, server.port())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "null", "example.org", "https://*.example.org", "https://example.org/play"})
    void onlyAnOriginCanBeListed(String text) {
        assertThatThrownBy(() -> new ServerOptions().origins(text)).hasMessageContaining("is not an origin");
    }

    @Test
    void quicRefusesToListOrigins() {
        assertThatThrownBy(() -> Protocol.QUIC.listen(0, new ServerOptions().origins("https://example.org")))
                .hasMessageContaining("Use WEBSOCKET");
    }

    private SocketServer listing(String... origins) {
        return rig.listen(Protocol.PLAIN_WEBSOCKET, options -> options.origins(origins));
    }

    private DataInputStream upgrade(SocketServer server, String origin) throws IOException {
        Socket socket = rig.own(new Socket(Rig.HOST, server.port()));
        socket.setSoTimeout(30_000);
        String request = "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
                + "Sec-WebSocket-Protocol: covey.1\r\nOrigin: " + origin + "\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
        return new DataInputStream(socket.getInputStream());
    }

    private static String head(DataInputStream answer) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) answer.readUnsignedByte());
        }
        return head.toString();
    }
}
