package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.ObserverConfig;
import dev.covey.ecs.Schedules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PredictedObserverTest {
    @Input
    record Button(boolean down) {}

    @Component
    @Replicated
    record Prizes(int count) {}

    @Component
    @Replicated
    record Gust(int strength) {}

    record Press() {}

    @GameSystem
    static void press(Entity self, Owner owner, Inputs<Button> buttons, Commands commands) {
        if (buttons.of(owner.client()).down()) {
            commands.trigger(new Press(), self);
        }
    }

    @Test
    void aCorrectionTakesBackTheRemovalOfAnObserver() {
        SimulatedNetwork network =
                new SimulatedNetwork(1).quality(LinkQuality.perfect().latencyTicks(5));
        ClientPlugin joining = new ClientPlugin(network.connect());
        try (App server = game().addPlugins(new ServerPlugin(network.listen()));
                App client = game().addPlugins(joining)) {
            Entity player = server.world().spawn(new Prizes(0), new Owner(0), new Predicted());
            List<Integer> shown = new ArrayList<>();
            for (int tick = 0; tick < 120; tick++) {
                server.world().insert(player, new Gust(tick)); // The client cannot foresee it.
                client.input(new Button(tick >= 80));
                server.tick();
                network.tick();
                client.tick();
                if (tick > 81) {
                    shown.add(client.world().get(player, Prizes.class).count());
                }
            }
            assertThat(joining.stats().corrections()).isGreaterThan(40);
            assertThat(shown).containsOnly(1);
        }
    }

    private static App game() {
        return new App()
                .addSystems(Schedules.FIXED_UPDATE, PredictedObserverTestSystems.press())
                .addObserver(ObserverConfig.of("prize", Press.class, (world, on) -> {
                    int count = world.get(on.target(), Prizes.class).count();
                    world.insert(on.target(), new Prizes(count + 1));
                    world.removeObserver("prize");
                }));
    }
}
