package dev.covey.inspector.internal.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WebServerTest {
    private final List<Request> passedOn = new CopyOnWriteArrayList<>();
    private WebServer server;
    private String host;
    private String page;

    @BeforeEach
    void start() throws IOException {
        start(Duration.ofSeconds(15));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void servesThePageWithAStrictPolicy() throws IOException {
        assertThat(server.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
        assertThat(ask("GET " + page, "Host: " + host, ""))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'none'", "<title>Covey");
        assertThat(ask("GET " + page + "main.js", "Host: " + host.replace("127.0.0.1", "localhost"), ""))
                .contains("text/javascript");
    }

    @Test
    void needsTheTokenItsOwnHostAndItsOwnOrigin() throws IOException {
        String call = "POST " + page + "api/pause";
        assertThat(List.of(
                        ask("GET /", "Host: " + host, ""),
                        ask("POST /" + "0".repeat(32) + "/api/pause", "Host: " + host, ""),
                        ask(call, "Accept: */*", ""),
                        ask(call, "Host: other.example:" + server.address().getPort(), ""),
                        ask(call, "Host: " + host + "\r\nOrigin: http://other.example", ""),
                        ask(call, "Host: " + host + "\r\nOrigin: http://127.0.0.1:1", ""),
                        ask(call, "Host: " + host + "\r\nOrigin: null", "")))
                .allSatisfy(
                        reply -> assertThat(reply).startsWith("HTTP/1.1 403").doesNotContain(page));
        assertThat(passedOn).isEmpty();
        assertThat(ask(call, "Host: " + host + "\r\nOrigin: http://" + host, ""))
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void refusesWhatIsMalformedOrTooLarge() throws IOException {
        String call = "POST " + page + "api/edit";
        assertThat(ask(call, "Host: " + host, "v=" + "x".repeat(Request.MAX_BYTES)))
                .startsWith("HTTP/1.1 413")
                .contains("limit=32768");
        assertThat(ask(call, "Host: " + host, "a&".repeat(200)))
                .startsWith("HTTP/1.1 413")
                .contains("limit=128");
        assertThat(ask(call, "Host: " + host, "v=%zz")).startsWith("HTTP/1.1 400");
        assertThat(ask("PUT " + page + "api/edit", "Host: " + host, "")).startsWith("HTTP/1.1 405");
        assertThat(ask("GET " + page + "../InspectorPlugin.class", "Host: " + host, ""))
                .startsWith("HTTP/1.1 404");
        assertThat(passedOn).isEmpty();
    }

    @Test
    void writesAnyTextAsAsciiAndBoundsTheReply() throws IOException {
        assertThat(ask("POST " + page + "api/echo", "Host: " + host, "v=%3C%22%5C%0A%C3%A9"))
                .endsWith("{\"texts\": [\"\\u003c\\\"\\\\\\u000a\\u00e9\"]}");
        assertThatThrownBy(() -> Reply.jsonOf(new Echo(Collections.nCopies(Reply.MAX_JSON_BYTES, ""))))
                .hasMessageContaining("limit=1048576");
    }

    @Test
    void dropsAConnectionThatStalls() throws IOException {
        server.close();
        start(Duration.ofMillis(200));
        try (Socket socket = connect()) {
            socket.getOutputStream().write("GET / HTTP/1.1\r\nHo".getBytes(StandardCharsets.US_ASCII));
            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void dropsStalledConnectionsThatHadToWaitForAThread() throws IOException {
        server.close();
        start(Duration.ofMillis(200));
        List<Socket> sockets = new ArrayList<>();
        try {
            while (sockets.size() < 40) {
                sockets.add(connect());
            }
            for (Socket socket : sockets) {
                socket.getOutputStream().write("GET / HTTP/1.1\r\nHo".getBytes(StandardCharsets.US_ASCII));
            }
            for (Socket socket : sockets) {
                assertThat(socket.getInputStream().read()).isEqualTo(-1);
            }
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    @Test
    void keepsNoJvmAlive() throws IOException {
        ask("GET " + page, "Host: " + host, "");
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().matches("HTTP-Dispatcher|covey-inspector|.*timeout-task"))
                .isNotEmpty()
                .allMatch(Thread::isDaemon);
    }

    private void start(Duration limit) throws IOException {
        server = WebServer.start(
                0,
                request -> {
                    passedOn.add(request);
                    return new Echo(request.all("v"));
                },
                limit);
        host = server.address().getAuthority();
        page = server.address().getPath();
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(server.address().getHost(), server.address().getPort());
        socket.setSoTimeout(10_000);
        return socket;
    }

    private String ask(String line, String headers, String body) throws IOException {
        try (Socket socket = connect()) {
            String request = line + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\nContent-Length: "
                    + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    public record Echo(List<String> texts) {}
}
