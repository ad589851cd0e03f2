package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.swarm.Swarm;
import dev.covey.rng.RngComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 3f76ffcdec874dd3", "-5, 3cc435b6a4ebacbb"})
    void goldenDigestsHoldOnAnyThreadCountAndJdk(long seed, String digest) {
        for (int threads : new int[] {1, 2, 3, 8}) {
            Launch run = Launch.of("swarm", "--seed", seed, "--entities", 5000, "--ticks", 150, "--threads", threads);
            assertThat(run.out()).contains("ticks per second");
            assertThat(run.lastLine()).isEqualTo("digest=" + digest);
        }
    }

    @Test
    void withNoArgumentsItComparesThreadCounts() {
        Launch run = Launch.of();
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("100,000 creatures", "same world");
        assertThat(run.lastLine()).matches("digest=[0-9a-f]{16}");
    }

    @Test
    void aSaveAndAReplayEndWhereTheUninterruptedRunDoes() {
        String straight = swarm("--ticks", 100, "--save", file("straight"), "--record", file("replay"))
                .lastLine();
        swarm("--ticks", 40, "--save", file("half"));
        assertThat(Launch.of(
                                "swarm",
                                "--load",
                                file("half"),
                                "--ticks",
                                60,
                                "--save",
                                file("resumed"),
                                "--record",
                                file("rest"))
                        .lastLine())
                .isEqualTo(straight);
        assertThat(file("resumed")).hasSameBinaryContentAs(file("straight"));
        for (String replay : List.of("replay", "rest")) {
            Launch run = Launch.of("replay", file(replay), "--threads", 3);
            assertThat(List.of(run.code(), run.lastLine())).containsExactly(0, straight);
        }
        assertThat(Launch.of("compare", file("straight"), file("resumed")).code())
                .isZero();
        Launch different = Launch.of("compare", file("straight"), file("half"));
        assertThat(different.code()).isOne();
        assertThat(different.out()).contains("tick: 100 against 40", "swarm.Position.x: ");
    }

    @Test
    void aCutReplaySaysSo() throws IOException {
        swarm("--ticks", 100, "--record", file("replay"));
        byte[] whole = Files.readAllBytes(file("replay"));
        Files.write(file("replay"), Arrays.copyOf(whole, whole.length - 100));
        Launch run = Launch.of("replay", file("replay"));
        assertThat(run.out()).contains("cut short. Its last whole tick is 100.");
        assertThat(run.code()).isZero();
    }

    @Test
    void aReplayWhoseDigestsDifferExitsWithOne() {
        App tampered = Swarm.create(1, 50)
                .onAdd(
                        RngComponent.class,
                        (world, entity, rng) -> world.commands().insert(entity, RngComponent.seeded(1)));
        Recorder recorder = Recorder.start(
                tampered, file("replay"), RecordOptions.defaults().note("game", "swarm"));
        tampered.tick();
        recorder.close();
        Launch run = Launch.of("replay", file("replay"));
        assertThat(run.code()).isOne();
        assertThat(run.out()).contains("Desync at tick 1", "matched=false");
        assertThat(run.lastLine()).startsWith("digest=");
    }

    @Test
    void showListsSavesAndReplays() {
        swarm("--ticks", 3, "--save", file("save"), "--record", file("replay"));
        assertThat(Launch.of("show", file("save")).out())
                .contains("kind=save\nversion=2\ngameVersion=0\ntick=3\n", "swarm.Position(float x, float y) count=");
        assertThat(Launch.of("show", file("save"), "--json").out())
                .contains("\"tick\": 3", "\"dev.covey.rng.ChaChaRngComponent\": \"secret\"");
        assertThat(Launch.of("show", file("replay")).out()).contains("kind=replay", "last_tick=3", "note game=swarm");
        assertThat(Launch.of("show", file("replay"), "--json").out()).contains("\"tick\": 0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--nope",
                "swarm --ticks x",
                "swarm --ticks -1",
                "swarm --entities 0",
                "swarm --threads 0",
                "swarm --seed",
                "swarm --save f --record f",
                "replay",
                "compare one",
                "tour nowhere",
                "swarn"
            })
    void aBadFlagGetsUsageAndExitCodeTwo(String line) {
        Launch run = Launch.of((Object[]) line.split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Usage: covey").doesNotContain("\tat ");
    }

    @Test
    void aBadFileGetsOneLineAndExitCodeOne() throws IOException {
        Path junk = Files.writeString(file("junk"), "not a save");
        for (Launch run : List.of(
                Launch.of("show", junk),
                Launch.of("replay", junk),
                Launch.of("swarm", "--load", junk),
                Launch.of("compare", junk, junk),
                Launch.of("show", file("junk/none")))) {
            assertThat(run.code()).isOne();
            assertThat(run.err()).hasLineCount(1).contains(junk.toString());
        }
    }

    @Test
    void aSaveThatCannotBeWrittenIsRefusedBeforeTheRun() {
        for (Path save : List.of(folder, file("missing/save"))) {
            Launch run = swarm("--ticks", 3, "--save", save, "--record", file("replay"));
            assertThat(run.code()).isOne();
            assertThat(run.err()).hasLineCount(1).contains("Cannot write the save " + save);
            assertThat(file("replay")).doesNotExist();
        }
    }

    private Launch swarm(Object... flags) {
        return Launch.of(Stream.concat(Stream.of("swarm", "--seed", 3, "--entities", 300), Stream.of(flags))
                .toArray());
    }

    private Path file(String name) {
        return folder.resolve(name);
    }
}
