package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual's way to apply an order once, whether or not the game is paused. */
class OrdersTest {
    // snippet: orders
    @Message
    record Build(String what) {}

    @GameSystem
    static void build(MessageReader<Build> orders, Commands commands) {
        orders.forEach(order -> commands.spawn(new Name(order.what())));
    }

    static App game() {
        SystemConfig build = OrdersTestSystems.build();
        return new App()
                .registerSystem(build)
                .addSystems(Schedules.PAUSED, Systems.exclusive("pausedOrders", world -> world.runSystem(build)))
                .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("orders", world -> world.runSystem(build)));
    }
    // snippet: end

    @Test
    void aRegisteredSystemAppliesEachOrderOnce() {
        assertThat(buildingsAfterEachStep(game())).containsExactly(1, 1, 2);
    }

    @Test
    void aSystemThatIsAddedToBothSchedulesAppliesAPausedOrderTwice() {
        App app = new App()
                .addSystems(Schedules.PAUSED, OrdersTestSystems.build())
                .addSystems(Schedules.FIXED_UPDATE, OrdersTestSystems.build());
        assertThat(buildingsAfterEachStep(app).subList(0, 2)).containsExactly(1, 2);
    }

    @Test
    void anOrderFromATickIsNotAppliedAgainInAPause() {
        App app = game();
        app.send(new Build("mill"));
        app.tick();
        app.paused(true).send(new Build("farm"));
        app.update(0);
        assertThat(app.world().entityCount()).isEqualTo(2);
    }

    private static List<Integer> buildingsAfterEachStep(App app) {
        app.paused(true).send(new Build("farm"));
        app.update(0);
        int paused = app.world().entityCount();
        app.paused(false).tick();
        int resumed = app.world().entityCount();
        app.send(new Build("mill"));
        app.tick();
        return List.of(paused, resumed, app.world().entityCount());
    }
}
