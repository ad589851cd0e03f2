package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.AppExit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a predicting client's screen gets when the server corrects it. */
class PredictedEffectsTest {
    private final Rig rig = new Rig(1, plugin -> {});
    private final List<Bang> heard = new ArrayList<>();
    private final List<Bang> retracted = new ArrayList<>();
    private final List<Bang> confirmed = new ArrayList<>();
    private Player player;
    private Entity runner;

    @Message
    record Bang(boolean indoors) {}

    @GameSystem
    @With({Gun.class, Predicted.class})
    static void bang(Place place, Owner owner, Inputs<Keys> keys, MessageWriter<Bang> bangs) {
        if (keys.of(owner.client()).fire()) {
            bangs.send(new Bang(place.x() > 100));
        }
    }

    @GameSystem
    void listen(MessageReader<Bang> atOnce, MessageReader<Bang> whenFinal) {
        atOnce.forEach(heard::add);
        retracted.addAll(atOnce.retracted());
        confirmed.addAll(whenFinal.confirmed());
    }

    @BeforeEach
    void start() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        Runner.addSystems(rig.server);
        player = rig.join();
        Runner.addSystems(player.app())
                .addSystems(Schedules.FIXED_UPDATE, PredictedEffectsTestSystems.bang())
                .addSystems(Schedules.UPDATE, PredictedEffectsTestSystems.listen(this));
        runner = Runner.spawn(rig.world, player.id());
        player.app().input(new Keys(0, 0, false));
        run(200);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aMessageThatSurvivesACorrectionIsHeardOnce() {
        fireAfterTheServerMovesTheRunnerTo(50);

        assertThat(heard).containsExactly(new Bang(false)).isEqualTo(confirmed);
        assertThat(retracted).isEmpty();
    }

    @Test
    void aCorrectionTakesBackTheWrongMessageAndBringsTheRightOne() {
        fireAfterTheServerMovesTheRunnerTo(200);

        assertThat(heard).containsExactly(new Bang(false), new Bang(true));
        assertThat(retracted).containsExactly(new Bang(false));
        assertThat(confirmed).containsExactly(new Bang(true));
    }

    @Test
    void aClientThatNoLongerPredictsAnythingDoesNotHoldBackItsExit() {
        rig.world.despawn(runner);
        run(30);
        player.app()
                .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("quit", world -> world.send(AppExit.SUCCESS)));
        run(10);
        assertThat(player.app().exitRequest()).contains(AppExit.SUCCESS);
    }

    private void fireAfterTheServerMovesTheRunnerTo(float x) {
        rig.world.insert(runner, new Place(x, 0));
        player.app().input(new Keys(0, 0, true));
        run(1);
        assertThat(heard).hasSize(1);
        assertThat(confirmed).isEmpty();
        run(40);
        assertThat(player.plugin().stats().corrections()).isPositive();
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            rig.tick();
            player.app().present(0);
        }
    }
}
