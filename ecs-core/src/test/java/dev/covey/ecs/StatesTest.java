package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Log;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatesTest {
    private final Log log = new Log();
    private final App app = new App().initState(Mode.MENU);
    private final World world = app.world();

    @Test
    void allExitsComeBeforeAnyEntry() {
        app.initState(Light.DAY)
                .addSystems(
                        Schedules.STARTUP,
                        Systems.exclusive(
                                "startup",
                                each -> log.add(each.state(Mode.class).get())))
                .addSystems(Schedules.onTransition(Mode.MENU, Mode.PLAY), log.system("transition"))
                .addSystems(Schedules.FIXED_UPDATE, log.system("playing").runIf(Conditions.inState(Mode.PLAY)));
        watch(Mode.MENU, Mode.PLAY, Light.DAY, Light.NIGHT);
        assertThat(tick()).containsExactly("MENU", "enter MENU", "enter DAY");

        world.nextState(Mode.class).set(Mode.PLAY);
        world.nextState(Light.class).set(Light.NIGHT);
        assertThat(tick())
                .containsExactly("exit DAY", "exit MENU", "transition", "enter PLAY", "enter NIGHT", "playing");
    }

    @Test
    void enteringThePresentStateAgainCleansUpItsEntities() {
        watch(Mode.MENU);
        tick();
        Entity scoped = world.spawn(DespawnOnExit.of(Mode.MENU), new Disabled());
        world.spawn(new ChildOf(scoped));
        Entity other = world.spawn(DespawnOnExit.of(Mode.PLAY));

        world.nextState(Mode.class).setIfDifferent(Mode.MENU);
        assertThat(tick()).isEmpty();
        world.nextState(Mode.class).set(Mode.MENU);
        assertThat(tick()).containsExactly("exit MENU", "enter MENU");
        assertThat(world.entities()).containsExactly(other);
    }

    @Test
    void aSubStateLivesOnlyInsideItsParentAndStartsAnew() {
        app.addSubState(Mode.PLAY, Light.DAY);
        watch(Mode.PLAY, Light.DAY, Light.NIGHT);
        tick();
        assertThat(world.state(Light.class).find()).isEmpty();
        assertThatThrownBy(world.state(Light.class)::get).hasMessageContaining("parent is in another state");

        world.nextState(Mode.class).set(Mode.PLAY);
        assertThat(tick()).containsExactly("enter PLAY", "enter DAY");
        world.nextState(Light.class).set(Light.NIGHT);
        assertThat(tick()).containsExactly("exit DAY", "enter NIGHT");
        world.nextState(Mode.class).set(Mode.MENU);
        assertThat(tick()).containsExactly("exit NIGHT", "exit PLAY");
        world.nextState(Mode.class).set(Mode.PLAY);
        assertThat(tick()).containsExactly("enter PLAY", "enter DAY");
    }

    @Test
    void aTransientStateChangesPerFrameAndIsOutsideTheDigest() {
        app.initState(Screen.GAME)
                .addSystems(
                        Schedules.onEnter(Screen.OPTIONS),
                        Systems.exclusive(
                                "open", each -> each.spawn(new TransientEntity(), DespawnOnExit.of(Screen.OPTIONS))));
        app.paused(true).update(0);
        long before = app.digest();
        Snapshot snapshot = app.snapshot();
        world.nextState(Screen.class).set(Screen.OPTIONS);
        app.update(0);
        app.restore(snapshot);
        assertThat(List.of(world.state(Screen.class).get(), world.entityCount(), app.digest()))
                .containsExactly(Screen.OPTIONS, 1, before);

        world.nextState(Screen.class).set(Screen.GAME);
        app.update(0);
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> app.initState(Mode.PLAY)).hasMessageContaining("Mode is initialised twice");
        assertThatThrownBy(() -> app.initState(Screen.GAME).addSubState(Screen.GAME, Light.DAY))
                .hasMessageContaining("cannot depend on the transient state GAME");
        assertThatThrownBy(() -> app.addSystems(Schedules.onEnter(Light.DAY), log.system("x"))
                        .tick())
                .hasMessageContaining("Light is used but never initialised");
    }

    private void watch(Enum<?>... states) {
        for (Enum<?> state : states) {
            app.addSystems(Schedules.onEnter(state), log.system("enter " + state))
                    .addSystems(Schedules.onExit(state), log.system("exit " + state));
        }
    }

    private List<String> tick() {
        app.tick();
        return log.take();
    }

    enum Mode {
        MENU,
        PLAY
    }

    enum Light {
        DAY,
        NIGHT
    }

    @Transient
    enum Screen {
        GAME,
        OPTIONS
    }
}
