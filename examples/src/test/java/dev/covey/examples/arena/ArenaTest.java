package dev.covey.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.Owner;
import dev.covey.net.ViewDelay;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
    private static final Controls FIRE_RIGHT = Controls.of(0, 0, 1, 0, true, false);

    @Test
    void isDeterministicWithPlayersComingAndGoing() {
        SplittableRandom script = new SplittableRandom(1);
        DeterminismCheck.of(seed -> Arena.create(seed, 24, new Settings(0, 2, 180, true)))
                .seeds(1)
                .threads(3)
                .ticks(320)
                .player(app -> {
                    int player = (int) (app.tickCount() / 40 % 3);
                    if (app.tickCount() % 40 == 0) {
                        app.send(
                                app.tickCount() / 120 == 1
                                        ? new ClientDisconnected(player, "Gone.")
                                        : new ClientConnected(player));
                    }
                    app.input(
                            player,
                            Controls.of(
                                    script.nextInt(-1, 2), script.nextInt(-1, 2), 1, 0.3f, true, script.nextBoolean()));
                })
                .verify();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8, 256})
    void everyRoundEndsInAPointAndAKickoff(int slots) {
        try (App app = Arena.create(slots, slots, new Settings(0, 3, 180, true))) {
            run(app, 2 * (Referee.KICKOFF_TICKS + 3 * Arena.TICK_RATE) + 1);

            assertThat(board(app).red() + board(app).blue()).isGreaterThanOrEqualTo(2);
            assertThat(app.world().query(Seating.Slot.class).count()).isEqualTo(slots);
        }
    }

    @Test
    void botsSinkBallsBeforeTheZonesMeetAndBothTeamsScore() {
        try (App app = Arena.create(7, 8, Settings.CASUAL)) {
            run(app, 180 * Arena.TICK_RATE);

            int forcedPoints = 180 / Settings.CASUAL.roundSeconds();

            assertThat(board(app).red() + board(app).blue()).isGreaterThan(forcedPoints);
            assertThat(Math.min(board(app).red(), board(app).blue())).isPositive();
        }
    }

    @Test
    void theClockEndsTheMatchAndAnotherFollows() {
        try (App app = Arena.create(1, 4, new Settings(0, 1, 5, true))) {
            runUntil(app, Scoreboard.Phase.OVER);
            Scoreboard result = board(app);
            assertThat(result.red() + result.blue()).isPositive();
            assertThat(result.secondsLeft(app.tickCount())).isZero();

            runUntil(app, Scoreboard.Phase.KICKOFF);
            assertThat(app.tickCount()).isEqualTo(result.endsAt() + Referee.RESULT_TICKS);
            assertThat(board(app).red() + board(app).blue()).isZero();
        }
    }

    @Test
    void aPlayerTakesOverOnlyAtAKickoffAndABotAtOnce() {
        try (App app = Arena.create(1, 4, new Settings(0, 2, 180, false))) {
            runUntil(app, Scoreboard.Phase.PLAY);
            Entity fighter = fighter(app, 3);
            app.send(new ClientConnected(8));
            app.send(new ClientConnected(9));
            app.send(new Seating.Claim(9, 3));
            runUntil(app, Scoreboard.Phase.KICKOFF);
            assertThat(app.world().query(Seating.Held.class).count()).isZero();

            app.tick();
            assertThat(app.world().query(Seating.Held.class).entities()).containsExactly(fighter);
            assertThat(app.world().get(fighter, Owner.class)).isEqualTo(new Owner(9));

            runUntil(app, Scoreboard.Phase.PLAY);
            app.send(new ClientDisconnected(9, "Gone."));
            app.tick();
            assertThat(app.world().query(Seating.Slot.class).get(fighter).isFree())
                    .isTrue();
        }
    }

    @Test
    void shotsHurtOnlyEnemiesAndSendThemHome() {
        try (App app = standoff()) {
            Entity enemy = place(app, 1, 8, 2);
            Entity friend = place(app, 2, 6, 2);
            place(app, 0, 4, 2);
            app.input(0, FIRE_RIGHT);
            run(app, 12);
            assertThat(app.world().get(enemy, Vitals.class).health()).isIn(80, 60);

            run(app, 80);
            assertThat(app.world().get(enemy, Position.class)).isEqualTo(new Pitch(4).home(1));
            assertThat(app.world().get(enemy, Vitals.class).restsUntil()).isGreaterThan(app.tickCount());
            assertThat(app.world().get(friend, Vitals.class)).isEqualTo(Vitals.FRESH);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, false", "12, true"})
    void aShotHitsWhereItsShooterSawTheEnemy(float delayTicks, boolean hits) {
        try (App app = standoff()) {
            Entity enemy = place(app, 1, 6, 2);
            place(app, 0, 4, 2);
            run(app, Hits.COMPENSATED_TICKS);
            place(app, 1, 6, 4);

            app.input(0, new ViewDelay(delayTicks));
            app.input(0, FIRE_RIGHT);
            run(app, 10);

            assertThat(app.world().get(enemy, Vitals.class).health() < Vitals.MAX_HEALTH)
                    .isEqualTo(hits);
        }
    }

    @Test
    void shootingTheBallIntoTheFarZoneScores() {
        try (App app = standoff()) {
            place(app, 0, 15, 10);
            app.input(0, Controls.of(1, 0, 1, 0, true, false));
            runUntil(app, Scoreboard.Phase.KICKOFF);

            assertThat(List.of(board(app).red(), board(app).blue())).containsExactly(1, 0);
            assertThat(app.tickCount()).isLessThan(5L * Arena.TICK_RATE);
        }
    }

    @Test
    void aPickupGoesToWhoeverTouchesIt() {
        try (App app = standoff()) {
            Entity fighter = place(app, 0, 4, 2);
            app.world().insert(fighter, new Vitals(10, 0));
            Entity pickup = app.world().spawn(new Pickup(Pickup.Gift.HEALTH), new Position(4.5f, 2));
            app.tick();

            assertThat(app.world().get(fighter, Vitals.class)).isEqualTo(Vitals.FRESH);
            assertThat(app.world().isAlive(pickup)).isFalse();
        }
    }

    @Test
    void madeUpControlsAreNoFaster() {
        try (App app = standoff()) {
            Entity honest = place(app, 0, 4, 2);
            Entity cheat = place(app, 2, 4, 4);
            app.input(0, Controls.of(1, 0, 1, 0, false, false));
            app.input(2, Controls.of(127, 0, 1, 0, false, false));
            run(app, 30);

            assertThat(app.world().get(cheat, Position.class).x())
                    .isEqualTo(app.world().get(honest, Position.class).x())
                    .isGreaterThan(6);
        }
    }

    /** Returns a match in play whose four players stand still. */
    private static App standoff() {
        App app = Arena.create(1, 4, new Settings(4, 60, 180, false));
        IntStream.range(0, 4).forEach(player -> app.send(new ClientConnected(player)));
        runUntil(app, Scoreboard.Phase.PLAY);
        return app;
    }

    private static Entity place(App app, int slot, float x, float y) {
        Entity fighter = fighter(app, slot);
        app.world().insert(fighter, new Position(x, y));
        return fighter;
    }

    private static Entity fighter(App app, int slot) {
        return app.world().query(Seating.Slot.class).stream()
                .filter(each -> each.fighter().slot() == slot)
                .findFirst()
                .orElseThrow()
                .entity();
    }

    private static Scoreboard board(App app) {
        return app.world().resource(Scoreboard.class);
    }

    private static void run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.tick();
        }
    }

    private static void runUntil(App app, Scoreboard.Phase phase) {
        for (int i = 0; i < 10_000 && board(app).phase(app.tickCount()) != phase; i++) {
            app.tick();
        }
        assertThat(board(app).phase(app.tickCount())).isEqualTo(phase);
    }
}
