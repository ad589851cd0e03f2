package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.examples.dungeon.Dungeon;
import dev.covey.examples.dungeon.Fate;
import dev.covey.examples.dungeon.Floor;
import dev.covey.examples.dungeon.History;
import dev.covey.examples.dungeon.Order;
import dev.covey.examples.dungeon.Order.Act;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonReplayTest {
    /** One order a tick for seed 42: a compass point, a slot to use or drop, or a dot while the stairs are taken. */
    private static final String WINNING_RUN = """
            SSSSSSSSSWWSSSSu0SSWSSSENNNNNNNNNNNEEEENEEEEEEEEEEEEESSNNNNEEWWWWWWSSSWSSSSSSSSSSWEEEESSu2EE
            EEEE.NNNNNNNNNNNNNNNu1NWWNWWd3EEENNEEEEEEENNNEEEEESEEEEEEEEEESWWESSSSSSSSSSSSWWu1WWSSEEEEE.EE
            EEEEEEEEEEEEd3ESSd0EENNNNNNNNNNNNNNWWWNNWWWWWWWWWNu0EEu0EENEEWSENNNNWWSSS.EEEEEEEENNEEEEEEEEEE
            EEEESEEESSSSSSSSSSSEESSu0NNEEESSSEEu0u0WWNNWWd1NNNNNNNNNWWWWWEu6EEEu1SESEu1NNu1NWu1WNNu2NNWWWE
            """;

    @TempDir
    Path folder;

    @Test
    void aWinningRunWithAnUndoAndALoadInItReplaysToTheSameWin() {
        Path file = folder.resolve("win.replay");
        long digest = recordWinningRun(file);

        Launch verified = Launch.of("replay", file, "--threads", 3);
        assertThat(verified.code()).as(verified.err()).isZero();
        assertThat(verified.out()).contains("restores=2", "matched=true", Report.digest(digest));

        try (App viewer = Dungeon.create(0);
                Playback playback = Replay.read(file).play(viewer)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(viewer.world().state(Fate.class).get()).isEqualTo(Fate.WON);
            assertThat(viewer.world().state(Floor.class).get()).isEqualTo(Floor.LAIR);
            playback.seek(10);
            assertThat(viewer.world().state(Fate.class).get()).isEqualTo(Fate.DELVING);
        }
    }

    @Test
    void badFilesAndFlagsAreRefusedBeforeAWindowOpens() {
        Path swarm = folder.resolve("swarm.replay");
        Launch.of("swarm", "--entities", 10, "--ticks", 1, "--record", swarm);
        assertThat(Launch.of("dungeon", "--watch", swarm).err()).contains("another game than the dungeon");
        assertThat(Launch.of("dungeon", "--watch", swarm, "--auto").err()).contains("--watch cannot go with");
        assertThat(Launch.of("dungeon", "--record", "./dungeon.covey").err()).contains("overwrite the save");
        assertThat(Launch.of("dungeon", "--resume", "--save", folder.resolve("lost.covey"))
                        .err())
                .contains("lost.covey");
        assertThat(Launch.of("dungeon", "--ticks", -1).err()).contains("--ticks must be 0 or more");
        assertThat(Launch.of("dungeon", "--inspect", 70_000).err()).contains("--inspect must be from 0");
        assertThat(Launch.of("dungeon", "--screenshot", folder).err()).contains("Cannot write the screenshot");
    }

    private long recordWinningRun(Path file) {
        try (App app = Dungeon.create(42)) {
            History history = new History(app);
            Recorder recorder = Recorder.start(app, file, RecordedGames.options(DungeonCommand.NAME));
            try (recorder) {
                history.save(folder.resolve("start.covey"));
                play(app, "EE");
                history.undo();
                history.load(folder.resolve("start.covey"));
                play(app, WINNING_RUN);
            }
            return app.digest();
        }
    }

    private static void play(App app, String orders) {
        Pattern.compile("[ud]\\d|\\S")
                .matcher(orders)
                .results()
                .map(MatchResult::group)
                .forEach(order -> {
                    app.input(
                            switch (order.charAt(0)) {
                                case 'N' -> new Order(Act.NORTH);
                                case 'E' -> new Order(Act.EAST);
                                case 'S' -> new Order(Act.SOUTH);
                                case 'W' -> new Order(Act.WEST);
                                case 'u' -> new Order(Act.USE, order.charAt(1) - '0');
                                case 'd' -> new Order(Act.DROP, order.charAt(1) - '0');
                                default -> new Order(Act.NONE);
                            });
                    app.tick();
                });
    }
}
