package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaCommandsTest {
    @ParameterizedTest
    @ValueSource(strings = {"quic", "websocket"})
    void theDemoEndsWithExactMirrorsAndItsReplayVerifies(String transport, @TempDir Path folder) {
        Path replay = folder.resolve("match");

        Launch demo = Launch.of(
                "arena",
                "demo",
                "--transport",
                transport,
                "--bots",
                3,
                "--seconds",
                2,
                "--seed",
                5,
                "--record",
                replay);

        assertThat(demo.code()).as(demo.err()).isZero();
        assertThat(demo.out().lines())
                .allMatch(line -> line.matches("[a-z_]+=\\S+"))
                .contains("mismatches=0", "backfilled=0");
        assertThat(demo.out())
                .containsPattern("compared=\\d{2,}")
                .containsPattern("bytes_per_second_to_client=\\d{3,}");
        assertThat(Launch.of("replay", replay).out()).contains("matched=true", demo.lastLine());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        arena                                          | Missing required subcommand
        arena demo --transport pigeon                  | 'pigeon' is not quic
        arena demo --bots 257                          | --bots must be from 1 to 256
        arena demo --bots 2 --leavers 3                | --leavers must be from 0 to 2
        arena demo --seconds 0                         | --seconds must be from 1
        arena server --port 70000                      | --port must be from 0 to 65535
        arena server --slots 4 --players 5             | --players must be from 0 to 4
        arena bots                                     | --connect HOST:PORT
        arena bots --connect localhost                 | --connect HOST:PORT
        arena play --connect localhost:0               | must be from 1 to 65535
        arena play --inspect 70000                     | --inspect must be from 0 to 65535
        """)
    void aBadFlagIsNamed(String command, String message) {
        Launch run = Launch.of((Object[]) command.split(" "));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aServerGoesOnFromItsSaveIfTheSlotsAgree(@TempDir Path folder) {
        Path save = folder.resolve("match");
        IntFunction<Launch> serve = slots -> Launch.of(
                "arena",
                "server",
                "--port",
                0,
                "--seconds",
                1,
                "--transport",
                "plain-websocket",
                "--save",
                save,
                "--slots",
                slots);

        assertThat(serve.apply(4).out()).contains("tick=60");
        assertThat(serve.apply(6).err()).contains("Pass --slots 4");
        assertThat(serve.apply(4).out()).contains("tick=120");
    }

    @Test
    void aCertificateIsNotIgnoredWhereThereIsNoTls(@TempDir Path folder) {
        Path pem = folder.resolve("server.pem");

        Launch run = Launch.of(
                "arena", "server", "--port", 0, "--seconds", 1, "--transport", "plain-websocket", "--certificate", pem);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("cannot use a certificate");
    }

    @Test
    void aBadFileOrFingerprintGetsOneLine(@TempDir Path folder) throws IOException {
        Path junk = Files.writeString(folder.resolve("notes.txt"), "mine");

        List<Launch> runs = List.of(
                Launch.of("arena", "server", "--port", 0, "--certificate", junk),
                Launch.of("arena", "server", "--port", 0, "--record", folder),
                Launch.of("arena", "bots", "--connect", "localhost:7777", "--fingerprint", "abc"));

        assertThat(runs).allSatisfy(run -> {
            assertThat(run.code()).isEqualTo(1);
            assertThat(run.err()).hasLineCount(1);
        });
        assertThat(junk).hasContent("mine");
    }
}
