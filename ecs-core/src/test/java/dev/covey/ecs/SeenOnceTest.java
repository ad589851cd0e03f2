package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each change, removal and message reaches each reader once, whatever lies between. */
class SeenOnceTest {
    private final Log log = new Log();

    @GameSystem
    @Added(Health.class)
    static void added(Entity self, Res<Log> log) {
        log.get().add("added " + self);
    }

    @GameSystem
    @Changed(Health.class)
    static void changed(Health health, Res<Log> log) {
        log.get().add("changed " + health.points());
    }

    @GameSystem
    @Changed(Health.class)
    static void changedAnywhere(Health health, @Nullable Disabled disabled, Res<Log> log) {
        log.get().add("anywhere " + health.points());
    }

    @GameSystem
    static void burning(@Changed(Burning.class) Query<Patient> patients, Res<Log> log) {
        patients.forEach(patient -> log.get().add("burning " + patient.entity()));
    }

    @GameSystem
    static void removed(RemovedComponents<Health> removed, Res<Log> log) {
        removed.forEach(entity -> log.get().add("removed " + entity));
    }

    @GameSystem
    static void wipe(MessageReader<Ping> orders, Query<Patient> patients, Commands commands) {
        if (!orders.isEmpty()) {
            orders.clear();
            patients.entities().forEach(commands::despawn);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatHappensToADisabledEntityIsSeenOnceItIsEnabled(boolean presentation) {
        App app = game(
                presentation ? Schedules.UPDATE : Schedules.FIXED_UPDATE,
                SeenOnceTestSystems.added(),
                SeenOnceTestSystems.changed(),
                SeenOnceTestSystems.changedAnywhere(),
                SeenOnceTestSystems.burning());
        World world = app.world();
        Entity pooled = world.spawn(new Health(1), new Burning(1), new Disabled());
        assertThat(frames(app, 40)).containsExactly("anywhere 1");
        world.remove(pooled, Disabled.class);
        assertThat(frames(app, 2)).containsExactly("added 0:0", "changed 1", "burning 0:0");

        world.insert(pooled, new Disabled());
        assertThat(frames(app, 2)).isEmpty();
        world.remove(pooled, Disabled.class);
        assertThat(frames(app, 2)).isEmpty();

        world.insert(pooled, new Health(2), new Disabled());
        assertThat(frames(app, 2)).containsExactly("anywhere 2");
        world.remove(pooled, Disabled.class);
        world.insert(pooled, new Disabled());
        assertThat(frames(app, 2)).isEmpty();
        world.remove(pooled, Disabled.class);
        assertThat(frames(app, 2)).containsExactly("changed 2");
    }

    @Test
    void theChangesOfADisabledEntityAreSavedAndRestored() {
        App app = game(Schedules.FIXED_UPDATE, SeenOnceTestSystems.changed());
        Entity pooled = app.world().spawn(new Health(1), new Disabled());
        frames(app, 2);
        Snapshot snapshot = app.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        App loaded = game(Schedules.FIXED_UPDATE, SeenOnceTestSystems.changed());
        Saves.load(loaded, new ByteArrayInputStream(save.toByteArray()));

        for (App each : List.of(loaded, app, app)) {
            each.world().remove(pooled, Disabled.class);
            assertThat(frames(each, 2)).containsExactly("changed 1");
            app.restore(snapshot);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 15, 200})
    void aReaderThatRunsInEveryFrameLosesNothingHoweverManyTicksThatHas(int ticks) {
        App app = game(Schedules.PRE_UPDATE, SeenOnceTestSystems.removed())
                .maxTicksPerUpdate(200)
                .addSystems(Schedules.FIXED_UPDATE, SeenOnceTestSystems.wipe());
        app.world().spawnBatch(70_000, new Health(1));
        app.send(new Ping(0));
        app.update(ticks * 16_666_667L);
        app.update(ticks * 16_666_667L);
        assertThat(log.take().size()).isEqualTo(70_000);
    }

    @Test
    void pausedStepsDoNotCutTheBacklogOfAReaderThatRunsInEveryTick() {
        App app = game(Schedules.FIXED_FIRST, SeenOnceTestSystems.removed())
                .addSystems(Schedules.FIXED_UPDATE, SeenOnceTestSystems.wipe());
        app.world().spawnBatch(70_000, new Health(1));
        app.send(new Ping(0));
        app.tick();
        for (int i = 0; i < 3; i++) {
            app.tick(new TickInput(List.of(), List.of(), true));
        }
        app.tick();
        assertThat(log.take().size()).isEqualTo(70_000);
    }

    @Test
    void presentationIsToldWhatARestoreTookAwayAndBroughtBack() {
        App app = game(Schedules.UPDATE, SeenOnceTestSystems.added(), SeenOnceTestSystems.removed());
        app.world().spawn(new Health(1));
        Entity first = app.world().spawn(new Health(1));
        frames(app, 1);
        Snapshot snapshot = app.snapshot();
        app.world().spawn(new Health(2));
        app.world().despawn(first);
        assertThat(frames(app, 1)).containsExactly("added 2:0", "removed 1:0");

        app.restore(snapshot);
        assertThat(frames(app, 2)).containsExactly("added 1:0", "removed 2:0");
    }

    @Test
    void aRollbackReportsOnlyTheRemovalsThatItChanges() {
        App app = game(Schedules.UPDATE, SeenOnceTestSystems.added(), SeenOnceTestSystems.removed())
                .addSystems(Schedules.FIXED_UPDATE, SeenOnceTestSystems.wipe());
        app.world().spawn(new Health(1));
        frames(app, 1);
        Snapshot snapshot = app.snapshot();
        TickInput deadly = new TickInput(List.of(new Ping(0)), List.of(), false);
        List<List<String>> seen = new ArrayList<>();
        for (TickInput input : List.of(TickInput.NONE, deadly, deadly, TickInput.NONE)) {
            app.restore(snapshot);
            app.tick(input);
            app.present(0);
            seen.add(log.take());
        }
        assertThat(seen).containsExactly(List.of(), List.of("removed 0:0"), List.of(), List.of("added 0:0"));
    }

    @Test
    void anAdditionThatNoFrameHasSeenOutlivesARestoreToAnEarlierOne() {
        App app = game(Schedules.UPDATE, SeenOnceTestSystems.added(), SeenOnceTestSystems.removed());
        Entity lamp = app.world().spawn(new Health(1));
        frames(app, 1);
        Snapshot snapshot = app.snapshot();
        app.world().remove(lamp, Health.class);
        assertThat(frames(app, 1)).containsExactly("removed 0:0");

        app.world().insert(lamp, new Health(2));
        app.restore(snapshot);
        assertThat(frames(app, 2)).containsExactly("added 0:0");
    }

    private App game(Schedule schedule, SystemConfig... systems) {
        return new App().insertResource(log).addSystems(schedule, systems);
    }

    private List<String> frames(App app, int count) {
        for (int i = 0; i < count; i++) {
            app.tick();
            app.present(0);
        }
        return log.take();
    }
}
