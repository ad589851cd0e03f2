package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class DespawnOnEnterTest {
    private final App app = new App().initState(Mode.MENU);
    private final World world = app.world();

    @StableName("Mode")
    enum Mode {
        MENU,
        PLAYING,
        OVER
    }

    @StableName("Screen")
    enum Screen {
        MENU,
        PLAYING,
        OVER
    }

    @Test
    void anEntityLivesUntilItsStateIsNextEntered() {
        DespawnOnEnter scope = DespawnOnEnter.of(Mode.PLAYING);
        app.addSystems(Schedules.onEnter(Mode.PLAYING), Systems.exclusive("build", unused -> world.spawn(scope)));
        world.spawn(new ChildOf(world.spawn(scope, new Disabled())));
        world.spawn(scope, new TransientEntity());
        go(Mode.OVER);
        assertThat(world.entityCount()).isEqualTo(3);

        go(Mode.PLAYING);
        List<Entity> level = world.entities();
        go(Mode.OVER);
        assertThat(world.entities()).hasSize(1).isEqualTo(level);
        go(Mode.PLAYING);
        assertThat(world.entities()).hasSize(1).isNotEqualTo(level);
    }

    @Test
    void aCosmeticEntitySeesOnlyTheNetEffectOfARollback() {
        go(Mode.MENU);
        world.nextState(Mode.class).set(Mode.PLAYING);
        Snapshot aboutToPlay = app.snapshot();
        app.tick();
        Snapshot playing = app.snapshot();
        Entity banner = world.spawn(new TransientEntity(), DespawnOnEnter.of(Mode.PLAYING));

        app.restore(aboutToPlay);
        app.tick();
        app.present(0);
        assertThat(world.isAlive(banner)).isTrue();

        go(Mode.OVER);
        app.restore(playing);
        app.present(0);
        assertThat(world.isAlive(banner)).isFalse();
    }

    @Test
    void itFollowsAMigratedEnum() {
        Entity score = world.spawn(DespawnOnEnter.of(Mode.PLAYING));
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app.startup(), save);
        App next = new App()
                .initState(Screen.MENU)
                .addPlugins(Migrations.create().toVersion(1, step -> step.renameType("Mode", "Screen")));
        Saves.load(next, new ByteArrayInputStream(save.toByteArray()));
        assertThat(next.world().get(score, DespawnOnEnter.class)).isEqualTo(DespawnOnEnter.of(Screen.PLAYING));
    }

    private void go(Mode mode) {
        world.nextState(Mode.class).set(mode);
        app.tick();
        app.present(0);
    }
}
