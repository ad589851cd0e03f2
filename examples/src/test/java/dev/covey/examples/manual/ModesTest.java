package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Name;
import dev.covey.ecs.ObserverConfig;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The examples of computed states and named observers. */
class ModesTest {
    private final App app = new App();

    enum Mode {
        MENU,
        PLAYING,
        PAUSED
    }

    enum InGame {
        YES
    }

    record Hit() {}

    @Test
    void aPauseDoesNotLeaveTheGame() {
        // snippet: computed
        app.initState(Mode.MENU)
                .addComputedState(
                        InGame.class, states -> states.is(Mode.MENU) ? Optional.empty() : Optional.of(InGame.YES));
        // snippet: end
        app.addSystems(
                Schedules.onEnter(InGame.YES), Systems.exclusive("build", world -> world.spawn(new Name("level"))));
        for (Mode mode : Mode.values()) {
            app.world().nextState(Mode.class).set(mode);
            app.tick();
        }
        assertThat(app.world().entityCount()).isEqualTo(1);
    }

    @Test
    void onlyTheFirstHitInPlayEarnsAMedal() {
        app.initState(Mode.MENU);
        // snippet: ObserverConfig
        app.addObserver(ObserverConfig.of("first blood", Hit.class, (world, on) -> {
                    world.spawn(new Name("medal"));
                    world.removeObserver("first blood");
                })
                .runIf(Conditions.inState(Mode.PLAYING)));
        // snippet: end
        app.world().trigger(new Hit());
        assertThat(app.world().entityCount()).isZero();
        app.world().nextState(Mode.class).set(Mode.PLAYING);
        app.tick();
        app.world().trigger(new Hit());
        app.world().trigger(new Hit());
        assertThat(app.world().entityCount()).isEqualTo(1);
    }
}
