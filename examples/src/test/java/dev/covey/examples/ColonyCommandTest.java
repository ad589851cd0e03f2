package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColonyCommandTest {
    private static final Path BUILT_IN = Path.of("src/main/resources/colony");

    @TempDir
    Path folder;

    @Test
    void theDigestIsTheSameOnAnyThreadsAndFromACopyOfTheDefinitions() {
        String digest = headless("--ticks", 200, "--threads", 1).lastLine();
        assertThat(digest).matches("digest=\\p{XDigit}{16}");
        assertThat(headless("--ticks", 200, "--threads", 3, "--definitions", BUILT_IN)
                        .lastLine())
                .isEqualTo(digest);
    }

    @Test
    void aSavedRunGoesOnAndItsReplayVerifies() {
        Path save = folder.resolve("save");
        Path replay = folder.resolve("replay");
        headless("--ticks", 100, "--save", save);
        String digest =
                headless("--ticks", 100, "--load", save, "--record", replay).lastLine();
        assertThat(headless("--ticks", 200).lastLine()).isEqualTo(digest);
        assertThat(Launch.of("replay", replay)).returns(0, Launch::code).returns(digest, Launch::lastLine);
    }

    @Test
    void aReplayNeedsTheModThatItWasRecordedWith() throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Path replay = folder.resolve("replay");
        Files.writeString(mod.resolve("dorm.yaml"), "prefabs: {hut: {components: {Hut: {beds: 9}}}}");
        String digest = headless("--ticks", 50, "--definitions", mod, "--record", replay)
                .lastLine();

        assertThat(Launch.of("replay", replay, "--definitions", mod).lastLine()).isEqualTo(digest);
        Launch refused = Launch.of("replay", replay);
        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.err()).contains("hut");
    }

    @Test
    void brokenDefinitionsGiveAllTheirErrors() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), """
                prefabs:
                  bush: {components: {Regrowht: 3}}
                  imp: {extends: forrager}
                  hearth: {components: {Hearth: {newcomers: [woodcuter]}}}
                """);
        Files.writeString(folder.resolve("b.json"), """
                {"prefabs": {"tree": {"components": {"Source": {"stock": -1}}}}}
                """);
        Launch launch = headless("--definitions", folder);
        assertThat(launch).returns(1, Launch::code).returns("", Launch::out);
        assertThat(launch.err())
                .contains("a.yaml:2:", "\"Regrowth\"", "a.yaml:3:", "\"forager\"", "a.yaml:4:", "\"woodcutter\"")
                .contains("b.json:1:", "The stock must be 0 or more")
                .doesNotContain("\tat ");
    }

    @Test
    void aMissingFolderAndBadFlagsAreRefused() {
        Launch missing = headless("--definitions", folder.resolve("nowhere"));
        assertThat(missing.code()).isEqualTo(1);
        assertThat(missing.err()).contains("nowhere");
        assertThat(headless("--ticks", -1).code()).isEqualTo(2);
        assertThat(headless("--screenshot", folder.resolve("a.png")).code()).isEqualTo(2);
    }

    private static Launch headless(Object... flags) {
        return Launch.of(Stream.concat(Stream.of("colony", "--headless"), Stream.of(flags))
                .toArray());
    }
}
