package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A system that keeps nothing between runs needs no registration. */
class RunSystemTest {
    @GameSystem
    static void heal(HealthMut health) {
        health.points(health.points() + 1);
    }

    @GameSystem
    static void count(Local<Integer> runs) {}

    @GameSystem
    static void listen(MessageReader<Ping> pings) {}

    @GameSystem
    static void watch(@Changed(Health.class) Query<Patient> patients) {}

    @GameSystem
    void ofAnObject() {}

    @Test
    void runsBetweenTicksAndCanStillBeRegistered() {
        App app = new App();
        Entity knight = app.world().spawn(new Health(1));
        app.world().runSystem(RunSystemTestSystems.heal());
        app.registerSystem(RunSystemTestSystems.heal()).world().runSystem(RunSystemTestSystems.heal());
        assertThat(app.world().get(knight, Health.class).points()).isEqualTo(3);
    }

    @Test
    void aReplayVerifiesInAnAppThatHasYetToRunIt(@TempDir Path folder) {
        Supplier<App> game = () -> new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("rest", world -> world.runSystem(RunSystemTestSystems.heal())));
        App live = game.get();
        Entity knight = live.world().spawn(new Health(1));
        live.tick();
        Recorder recorder = Recorder.start(live, folder.resolve("rest.replay"));
        live.tick();
        recorder.close();

        App viewer = game.get();
        try (Playback playback = Replay.read(folder.resolve("rest.replay")).play(viewer)) {
            assertThat(playback.verify()).isEmpty();
        }
        assertThat(viewer.world().get(knight, Health.class).points()).isEqualTo(3);
    }

    @Test
    void oneWithStateIsRefusedWithTheFix() {
        World world = new App().world();
        world.runSystem(RunSystemTestSystems.heal());
        for (SystemConfig system : List.of(
                RunSystemTestSystems.count(),
                RunSystemTestSystems.listen(),
                RunSystemTestSystems.watch(),
                RunSystemTestSystems.ofAnObject(this),
                RunSystemTestSystems.heal().runIf(Conditions.runOnce()))) {
            assertThatThrownBy(() -> world.runSystem(system)).hasMessageContaining("app.registerSystem");
        }
    }
}
