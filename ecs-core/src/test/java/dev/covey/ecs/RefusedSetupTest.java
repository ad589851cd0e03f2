package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A call that sets an app up and is refused leaves no part of itself behind. */
class RefusedSetupTest {
    private final Log log = new Log();
    private final App app = new App();
    private final SystemConfig clashing = log.system("clashing")
            .runIf(Conditions.resourceExists(Original.class).and(Conditions.resourceExists(Namesake.class)));

    static List<Supplier<Condition>> conditionsOnTheWrongClass() {
        return List.of(
                () -> Conditions.onMessage(Health.class),
                () -> Conditions.anyWithComponent(Score.class),
                () -> Conditions.resourceExists(Health.class),
                () -> Conditions.resourceChanged(Unmarked.class),
                () -> Conditions.resourceMatches(Ping.class, ping -> true));
    }

    static List<Consumer<App>> callsWithNull() {
        return List.of(
                app -> app.tick(null),
                app -> app.follow(null),
                app -> app.onDiscard(Sprite.class, null),
                app -> app.diagnostics().attach(null),
                app -> app.diagnostics().declareControl(null),
                app -> app.diagnostics().publish("title", null),
                app -> app.world().commands().trigger(null),
                app -> app.world().commands().trigger("event", null),
                app -> app.world().commands().spawnBatch(1, null),
                app -> app.world().commands().removeResource(null),
                app -> app.world().commands().runSystem(null),
                app -> Conditions.resourceMatches(Score.class, null),
                app -> Conditions.inState(null),
                app -> Conditions.runOnce().and(null));
    }

    @ParameterizedTest
    @MethodSource("conditionsOnTheWrongClass")
    void aBadConditionLeavesNoSystemAndNoReader(Supplier<Condition> bad) {
        SystemConfig reader = log.system("reader").runIf(Conditions.onMessage(Ping.class));
        assertThatThrownBy(() ->
                        app.addSystems(FIXED_UPDATE, reader, log.system("bad").runIf(bad.get())))
                .isInstanceOf(InvalidDataException.class);
        assertThat(app.digest()).isEqualTo(new App().digest());
        assertThat(app.diagnostics().schedules()).isEmpty();
    }

    @Test
    void aSystemThatDoesNotFitTheWorldKeepsTheOthersOfItsCallOut() {
        assertThatThrownBy(() -> app.addSystems(FIXED_UPDATE, log.system("first"), clashing))
                .hasMessageContaining("both have the stable name");
        app.tick();
        assertThat(log.take()).isEmpty();

        app.addSystems(FIXED_UPDATE, log.system("first")).tick();
        assertThat(log.take()).containsExactly("first");
    }

    @Test
    void aRefusedSystemIsNotRegistered() {
        assertThatThrownBy(() -> app.registerSystem(clashing)).isInstanceOf(InvalidDataException.class);
        assertThatThrownBy(() -> app.world().runSystem(clashing)).hasMessageContaining("is not registered");
    }

    @Test
    void aSubStateWithNoParentIsForgotten() {
        assertThatThrownBy(() -> app.addSubState(Mode.PLAY, Light.DAY)).isInstanceOf(ConfigurationException.class);
        app.tick();
        assertThat(app.tickCount()).isOne();
    }

    @Test
    void aStateThatARecordingRefusedCanBeAddedAfterIt() {
        Recorder recorder = Recorder.start(app, OutputStream.nullOutputStream(), RecordOptions.defaults());
        assertThatThrownBy(() -> app.initState(Light.DAY)).isInstanceOf(HiddenStateException.class);
        recorder.close();
        app.tick();

        app.initState(Light.DAY)
                .addSystems(Schedules.onEnter(Light.DAY), log.system("dawn"))
                .tick();
        assertThat(log.take()).containsExactly("dawn");
    }

    @ParameterizedTest
    @MethodSource("callsWithNull")
    void nullIsRefusedAtTheCallAndNotInALaterTick(Consumer<App> call) {
        assertThatNullPointerException().isThrownBy(() -> call.accept(app));
        app.tick();
        assertThat(app.tickCount()).isOne();
    }

    private enum Mode {
        PLAY
    }

    private enum Light {
        DAY
    }

    private record Unmarked() {}

    @StableName("Twin")
    private static final class Original {}

    @StableName("Twin")
    private static final class Namesake {}
}
