package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A server and its clients in separate processes, on loopback. */
@ParameterizedClass
@ValueSource(strings = {"quic", "websocket"})
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process cannot be asked to end there")
class ArenaProcessesTest {
    private final String transport;
    private String address;
    private String fingerprint;

    @TempDir
    Path folder;

    ArenaProcessesTest(String transport) {
        this.transport = transport;
    }

    @Test
    void eachRefusalSaysWhy() throws Exception {
        try (Child server = server(0)) {
            assertRefused(bots("--fingerprint", "00".repeat(32), "--token", "sesame"), "certificate", fingerprint);
            assertRefused(bots("--token", "sesame"), "certificate");
            assertRefused(bots("--fingerprint", fingerprint, "--token", "barley"), "refused the token");
            assertRefused(
                    bots("--fingerprint", fingerprint, "--token", "sesame", "--game-version", "0.9"),
                    "versions differ",
                    "0.9");
            assertRefused(
                    new Object[] {"arena", "server", "--transport", transport, "--port", port()}, address, "in use");

            assertThat(server.stop()).noneMatch(line -> line.startsWith("joined"));
            assertRefused(bots("--fingerprint", fingerprint), address);
        }
    }

    @Test
    void aKilledClientHarmsNobodyAndTheOthersOutliveARestart() throws Exception {
        Path replay = folder.resolve("match");
        try (Child server = server(0, "--players", 4, "--record", replay);
                Child doomed = new Child(bots("--fingerprint", fingerprint, "--token", "sesame"));
                Child survivors = new Child(bots("--fingerprint", fingerprint, "--token", "sesame"))) {
            doomed.await("connected=2 playing=2");
            survivors.await("connected=2 playing=2");

            doomed.kill();
            server.await("left client=");
            server.await("left client=");
            List<String> log = server.stop();
            assertThat(log).filteredOn(line -> line.startsWith("left")).hasSize(2);
            assertThat(Launch.of("replay", replay).out())
                    .contains("matched=true", log.get(log.size() - 1))
                    .doesNotContain("cut short");

            survivors.await("connected=0 .*shut down");
            try (Child restarted = server(port(), "--players", 2)) {
                survivors.await("connected=2 playing=2");
                assertThat(survivors.stop()).anyMatch(line -> line.startsWith("corrections="));
                restarted.await("left client=");
                restarted.stop();
            }
        }
    }

    private Child server(int port, Object... more) throws Exception {
        Stream<Object> fixed = Stream.of(
                "arena",
                "server",
                "--transport",
                transport,
                "--port",
                port,
                "--token",
                "sesame",
                "--certificate",
                folder.resolve("server.pem"));
        Child server = new Child(Stream.concat(fixed, Stream.of(more)).toArray());
        address = server.await("^address=(.*)");
        fingerprint = server.await("^fingerprint=(.*)");
        return server;
    }

    private int port() {
        return Integer.parseInt(address.split(":")[1]);
    }

    private Object[] bots(Object... more) {
        Stream<Object> fixed = Stream.of(
                "arena", "bots", "--bots", 2, "--seconds", 300, "--transport", transport, "--connect", address);
        return Stream.concat(fixed, Stream.of(more)).toArray();
    }

    private static void assertRefused(Object[] command, String... words) {
        Launch run = Launch.of(command);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains(words).hasLineCount(1);
    }
}
