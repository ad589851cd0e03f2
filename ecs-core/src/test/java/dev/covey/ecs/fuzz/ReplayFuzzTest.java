package dev.covey.ecs.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An input is the blocks of a replay with a mark between them, so that a block can grow or shrink. */
public class ReplayFuzzTest {
    private static final String MARK = "~#~";

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsPlayedOrRefusedCleanly() throws IOException {
        Corpus.replay("Replay", ReplayFuzzTest::accepts);
    }

    private static boolean accepts(byte[] input) {
        List<byte[]> blocks = Stream.of(new String(input, StandardCharsets.ISO_8859_1).split(MARK))
                .map(block -> block.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
        try {
            Path file = Files.createTempFile("fuzz", ".replay");
            try {
                Files.write(file, Hostile.sealed(FileKind.REPLAY, blocks));
                return Hostile.survives(() -> play(Replay.read(file, Hostile.OPTIONS)));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The game is small, as keyframes are saves, which have a target of their own. */
    static App game() {
        return new App()
                .threads(1)
                .insertResource(new Score(0))
                .addSystems(Schedules.FIXED_UPDATE, ReplayFuzzTestSystems.tally());
    }

    @GameSystem
    static void tally(MessageReader<Ping> pings, Inputs<Buttons> players, ScoreMut score) {
        pings.forEach(ping -> score.points(score.points() + ping.number()));
        score.points(
                score.points() * 3 + players.of(0).direction() + players.of(1).direction());
    }

    private static void play(Replay replay) {
        assertThat(replay.toString()).startsWith("kind=replay");
        Hostile.survives(replay::startState);
        try (App app = game();
                Playback playback = replay.play(app)) {
            playback.verify().ifPresent(desync -> assertThat(desync.toString()).isNotEmpty());
            for (long tick : new long[] {replay.lastTick(), replay.firstTick()}) {
                playback.seek(tick);
                assertThat(app.tickCount()).isEqualTo(tick);
            }
        }
    }
}
