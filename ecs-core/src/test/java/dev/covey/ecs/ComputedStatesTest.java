package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ComputedStatesTest {
    private final List<String> log = new ArrayList<>();
    private final App app = new App().initState(Mode.MENU).addComputedState(InGame.class, ComputedStatesTest::inGame);
    private final World world = app.world();

    enum Mode {
        MENU,
        EXPLORING,
        FIGHTING
    }

    enum InGame {
        YES
    }

    enum Weather {
        SUN,
        RAIN
    }

    @Transient
    enum Music {
        CALM,
        DRUMS
    }

    @Test
    void itChangesWithItsSourceAndOnlyWhenItsValueDoes() {
        for (Enum<?> state : List.of(Mode.EXPLORING, Mode.FIGHTING, InGame.YES)) {
            app.addSystems(Schedules.onEnter(state), Systems.exclusive("in", unused -> log.add("+" + state)))
                    .addSystems(Schedules.onExit(state), Systems.exclusive("out", unused -> log.add("-" + state)));
        }
        app.tick();
        assertThat(world.state(InGame.class).find()).isEmpty();
        go(Mode.EXPLORING);
        Entity hero = world.spawn(DespawnOnExit.of(InGame.YES));
        go(Mode.FIGHTING);
        assertThat(world.isAlive(hero)).isTrue();
        go(Mode.MENU);
        assertThat(world.isAlive(hero)).isFalse();
        assertThat(log).containsExactly("+EXPLORING", "+YES", "-EXPLORING", "+FIGHTING", "-YES", "-FIGHTING");
    }

    @Test
    void subStatesAndOtherComputedStatesBuildOnIt() {
        app.addSubState(InGame.YES, Weather.SUN)
                .addComputedState(
                        Music.class,
                        states -> states.find(Weather.class)
                                .map(weather ->
                                        weather == Weather.RAIN && states.is(Mode.FIGHTING) ? Music.DRUMS : Music.CALM))
                .tick();
        Snapshot inMenu = app.snapshot();
        go(Mode.EXPLORING);
        world.nextState(Weather.class).set(Weather.RAIN);
        go(Mode.FIGHTING);
        app.present(0);
        assertThat(world.state(Music.class).get()).isEqualTo(Music.DRUMS);

        app.restore(inMenu);
        app.present(0);
        assertThat(world.state(InGame.class).find()).isEmpty();
        assertThat(world.state(Music.class).find()).isEmpty();
    }

    @Test
    void aSaveFromBeforeItWasAddedGetsItInTheNextTick() {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(new App().initState(Mode.FIGHTING).startup(), save);
        Saves.load(app, new ByteArrayInputStream(save.toByteArray()));
        app.tick();
        assertThat(world.state(InGame.class).get()).isEqualTo(InGame.YES);
    }

    @Test
    void mistakesAreRefusedByName() {
        assertThatThrownBy(() -> world.nextState(InGame.class).set(InGame.YES))
                .hasMessageContaining("InGame is computed");
        assertThatThrownBy(() -> app.initState(InGame.YES)).hasMessageContaining("initialised twice");
        App backwards = new App()
                .addComputedState(InGame.class, ComputedStatesTest::inGame)
                .initState(Mode.MENU);
        assertThatThrownBy(backwards::tick)
                .hasMessageContaining("InGame is computed from Mode, which was not added before");
        App leaking = new App()
                .initState(Music.CALM)
                .addComputedState(
                        InGame.class, states -> states.find(Music.class).map(music -> InGame.YES));
        assertThatThrownBy(leaking::tick).hasMessageContaining("cannot depend on the transient state Music");
    }

    private void go(Mode mode) {
        world.nextState(Mode.class).set(mode);
        app.tick();
    }

    private static Optional<InGame> inGame(SourceStates states) {
        return states.is(Mode.MENU) ? Optional.empty() : Optional.of(InGame.YES);
    }
}
