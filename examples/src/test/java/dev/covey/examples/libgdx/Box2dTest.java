package dev.covey.examples.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.libgdx.Bouncing.Ball;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Box2dTest {
    private final App app = Bouncing.create();
    private final Entity ball = app.world().spawn(new Ball(0, 100, 1, 0));

    @BeforeAll
    static void loadWhatAnApplicationWould() {
        GdxNativesLoader.load();
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void bodiesMoveTheirEntitiesAndGoWithThem() {
        run(app, 60);
        assertThat(app.world().get(ball, Ball.class).y()).isBetween(94.5f, 95.5f);
        assertThat(bodies()).isOne();
        app.world().despawn(ball);
        assertThat(bodies()).isZero();
    }

    @Test
    void aRestoreAndALoadMakeTheBodiesAnew(@TempDir Path folder) {
        run(app, 10);
        Snapshot early = app.snapshot();
        Saves.write(app, folder.resolve("early"));
        Ball later = run(app, 20);

        app.restore(early);
        assertThat(run(app, 20)).isEqualTo(later);
        assertThat(bodies()).isOne();
        try (App loaded = Bouncing.create()) {
            Saves.load(loaded, folder.resolve("early"));
            assertThat(run(loaded, 20)).isEqualTo(later);
        }
    }

    @Test
    void closingDiscardsTheBodiesBeforeTheirWorld() {
        List<String> discarded = new ArrayList<>();
        try (App other = new App()
                .insertResource(app.world().resource(Bouncing.Physics.class))
                .onDiscard(Bouncing.Physics.class, physics -> discarded.add("world"))
                .onDiscard(Bouncing.Rigid.class, rigid -> discarded.add("body"))) {
            run(app, 1);
            other.world().spawn(app.world().get(ball, Bouncing.Rigid.class));
        }
        assertThat(discarded).containsExactly("body", "world");
    }

    @Test
    void recordingIsRefusedByName() {
        assertThatThrownBy(() -> Recorder.start(app, OutputStream.nullOutputStream(), RecordOptions.defaults()))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContainingAll("Bouncing.embody", "Bouncing.Rigid");
    }

    private Ball run(App game, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> game.tick());
        return game.world().get(ball, Ball.class);
    }

    private int bodies() {
        return app.world().resource(Bouncing.Physics.class).box2d.getBodyCount();
    }
}
