package dev.covey.examples.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.swarm.Swarm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private final App app = Dungeon.create(42);
    private final History history = new History(app);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void undoTakesBackEveryTurnEvenDownTheStairsAndCannotRerollThem() {
        List<Long> digests = play(150);
        assertThat(app.world().state(Floor.class).get()).isNotEqualTo(Floor.CELLARS);
        for (int turn = 149; turn >= 0; turn--) {
            assertThat(history.undo()).isTrue();
            assertThat(app.digest()).isEqualTo(digests.get(turn));
        }
        assertThat(history.undo()).isFalse();
        assertThat(play(150)).isEqualTo(digests);
    }

    @Test
    void onlySoManyTurnsAreKept() {
        app.world().despawnAll(app.world().query(Foe.class));
        for (int turn = 0; turn < History.MAX_UNDOS + 7; turn++) {
            app.input(new Order(Order.Act.WAIT));
            app.tick();
        }
        assertThat(Stream.generate(history::undo).takeWhile(undone -> undone).count())
                .isEqualTo(History.MAX_UNDOS);
        assertThat(turn()).isEqualTo(7);
    }

    @Test
    void aLoadedGameGoesOnAsTheSavedOneDidAndLoadingCanBeTakenBack() {
        play(20);
        history.save(folder.resolve("game"));
        List<Long> onward = play(30);
        history.load(folder.resolve("game"));
        assertThat(turn()).isEqualTo(20);
        history.undo();
        assertThat(turn()).isEqualTo(50);
        history.startOver();
        assertThat(turn()).isZero();
        history.load(folder.resolve("game"));
        assertThat(play(30)).isEqualTo(onward);
    }

    @Test
    void aSaveOfAnotherGameIsRefusedAndNothingIsLost() {
        try (App swarm = Swarm.create(1, 10).startup()) {
            Saves.write(swarm, folder.resolve("swarm"));
        }
        long digest = play(5).get(5);
        assertThatThrownBy(() -> history.load(folder.resolve("swarm"))).hasMessageContaining("another game");
        assertThat(app.digest()).isEqualTo(digest);
    }

    /** Returns the digest at the start and after each turn. */
    private List<Long> play(int turns) {
        List<Long> digests = new ArrayList<>(List.of(app.digest()));
        while (digests.size() <= turns) {
            int before = turn();
            app.input(Autopilot.next(app.world()));
            app.tick();
            assertThat(app.world().state(Fate.class).get()).isEqualTo(Fate.DELVING);
            if (turn() > before) {
                digests.add(app.digest());
            }
        }
        return digests;
    }

    private int turn() {
        return app.world().resource(Journal.class).turn();
    }
}
