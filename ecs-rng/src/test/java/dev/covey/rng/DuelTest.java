package dev.covey.rng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The duel of bevy_turborand's determinism test, as an app. */
class DuelTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void hitPointsMatchAfterEveryRound(int threads) {
        try (App app = new App()
                .threads(threads)
                .parallelThreshold(Duration.ZERO)
                .addPlugins(RngPlugin.seeded(12345))
                .addSystems(Schedules.STARTUP, DuelTestSystems.setUp())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        DuelTestSystems.attack(),
                        DuelTestSystems.heal(),
                        DuelTestSystems.retaliate())) {
            for (String[] round : Vectors.rows("bevy_duel.tsv")) {
                app.tick();
                assertThat(app.world().entities().stream()
                                .sorted()
                                .map(entity -> ""
                                        + app.world().get(entity, Points.class).value()))
                        .containsExactly(round[1], round[2], round[3]);
            }
        }
    }

    @GameSystem
    static void setUp(Commands commands, GlobalRng seeds) {
        commands.spawn(new Player(), new Points(100), RngComponent.from(seeds));
        commands.spawn(new Points(20), RngComponent.from(seeds));
        commands.spawn(new Points(20), RngComponent.from(seeds));
    }

    @GameSystem
    @With(Player.class)
    static void attack(RngComponent rng, @Without(Player.class) Query<Fighter> enemies) {
        for (Fighter enemy : enemies) {
            if (rng.chance(0.6)) {
                add(enemy.points(), -rng.intBetween(5, 10));
                return;
            }
        }
    }

    @GameSystem
    @With(Player.class)
    static void heal(DuelTest_PointsMut points, RngComponent rng) {
        if (rng.chance(0.1)) {
            add(points, rng.intBetween(2, 6));
        }
    }

    @GameSystem
    @Without(Player.class)
    static void retaliate(RngComponent rng, @With(Player.class) Query<Fighter> player) {
        if (rng.chance(0.5)) {
            add(player.single().points(), -rng.intBetween(3, 6));
        }
    }

    private static void add(DuelTest_PointsMut points, int change) {
        points.value(Math.max(0, Math.min(100, points.value() + change)));
    }

    @Component
    record Player() {}

    @Component
    record Points(int value) {}

    @QueryData
    interface Fighter {
        DuelTest_PointsMut points();
    }
}
