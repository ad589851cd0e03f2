package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.Condition;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Local;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** What systems keep stays theirs when they are added to, renamed or moved. */
class SystemMigrationTest {
    private static final SystemConfig BONUS = SystemMigrationTestSystems.bonus().named("Rules.bonus");
    private static final SystemConfig COUNT = SystemMigrationTestSystems.count().named("Rules.count");
    private static final Entity HERO = Entity.fromBits(0);

    @GameSystem
    @Added(Health.class)
    static void bonus(HealthMut health) {
        health.points(health.points() + 10);
    }

    @GameSystem
    static void count(MessageReader<Ping> pings, Local<Integer> total, ResMut<Score> score) {
        pings.forEach(ping -> total.set(total.get() + ping.number()));
        score.set(new Score(total.get()));
    }

    @GameSystem
    static void countUnderOtherNames(MessageReader<Ping> heard, Local<Integer> sum, ResMut<Score> score) {
        count(heard, sum, score);
    }

    @Test
    void aConditionKeepsItsStateWhenASystemJoinsAtTheHeadOfItsChain() {
        for (Condition condition : List.of(Conditions.runOnce(), Conditions.resourceChanged(Score.class))) {
            List<String> ran = new ArrayList<>();
            Function<String, SystemConfig> system = name -> Systems.exclusive(name, world -> ran.add(name));
            App old = played(Systems.chain(system.apply("charge"), system.apply("deliver"))
                    .runIf(condition));
            ran.clear();
            App app = game(
                    Systems.chain(system.apply("check"), system.apply("charge"), system.apply("deliver"))
                            .runIf(condition),
                    system.apply("announce").runIf(condition));
            Sealing.load(app, old).tick();
            assertThat(ran).containsExactly("announce");
        }
    }

    @Test
    void aRenamedParameterKeepsItsLocalAndItsUnreadMessages() {
        App old = played(COUNT);
        old.send(new Ping(2));
        App app = game(SystemMigrationTestSystems.countUnderOtherNames().named("Rules.count"));
        Sealing.load(app, old).tick();
        assertThat(app.world().resource(Score.class)).isEqualTo(new Score(3));
    }

    @Test
    void aRenamedSystemWithNothingUnreadNeitherRepeatsNorForgets() {
        App app = Sealing.load(game(BONUS.named("Laws.gift"), COUNT.named("Rules.tally")), played(BONUS, COUNT));
        app.tick();
        assertThat(points(app)).containsExactly(10);
        assertThat(app.world().resource(Score.class)).isEqualTo(new Score(1));
    }

    @Test
    void aMovedSystemGoesOnWhereItWas() {
        App old = played(BONUS);
        old.world().spawn(new Health(1));
        App app = Sealing.load(game().addSystems(Schedules.FIXED_LAST, BONUS), old);
        app.tick();
        assertThat(points(app)).containsExactly(10, 11);
    }

    @Test
    void anAddedSystemSeesEverythingOnce() {
        App app = Sealing.load(game(BONUS, BONUS.named("Rules.extra")), played(BONUS));
        app.tick();
        assertThat(points(app)).containsExactly(20);
    }

    @Test
    void aRenamedSystemWithSomethingUnreadNeedsAStep() {
        App old = played(BONUS);
        old.world().spawn(new Health(1));
        SystemConfig gift = BONUS.named("Rules.gift");
        assertThatThrownBy(() -> Sealing.load(game(gift), old))
                .hasMessageContaining("renameSystem(\"Rules.bonus\", \"Rules.gift\")");
        assertThat(pointsAfter(step -> step.renameSystem("Rules.bonus", "Rules.gift"), gift, old))
                .containsExactly(10, 11);
        assertThat(pointsAfter(
                        step -> step.renameSystemState("FIXED_UPDATE/Rules.bonus#rows", "FIXED_UPDATE/Rules.gift#rows"),
                        gift,
                        old))
                .containsExactly(10, 11);
        assertThat(pointsAfter(step -> step.dropSystem("Rules.bonus"), gift, old))
                .containsExactly(20, 11);
    }

    @Test
    void whatCouldBeReadInTwoWaysIsRefused() {
        assertThatThrownBy(() -> Sealing.load(game(BONUS.named("Rules.a"), BONUS.named("Rules.b")), played(BONUS)))
                .hasMessageContaining("Rules.a#rows and FIXED_UPDATE/Rules.b#rows instead");
        Function<String, SystemConfig> once =
                name -> Systems.exclusive(name, world -> {}).runIf(Conditions.runOnce());
        assertThatThrownBy(() -> Sealing.load(game(once.apply("Rules.new")), played(once.apply("Rules.old"))))
                .hasMessageContaining("renameSystem(\"Rules.old\", \"Rules.new\")");
        assertThat(Sealing.load(game(), played(once.apply("Rules.old"))).tickCount())
                .isOne();
    }

    @Test
    void droppingTheHeadOfAChainDoesNotRestartItsCondition() {
        App old = played(Systems.chain(COUNT, BONUS).runIf(Conditions.runOnce()));
        old.world().spawn(new Health(1));
        SystemConfig rest = BONUS.runIf(Conditions.runOnce());
        assertThatThrownBy(() -> pointsAfter(step -> step.dropSystem("Rules.count"), rest, old))
                .hasMessageContaining("renameSystem(\"Rules.count\", \"Rules.bonus\")");
        assertThat(pointsAfter(
                        step -> step.dropSystem("Rules.count").renameSystem("Rules.count", "Rules.bonus"), rest, old))
                .containsExactly(10, 1);
    }

    @Test
    void aRemovedSystemsLocalIsNotDroppedSilently() {
        String local = "FIXED_UPDATE/Rules.count#total";
        assertThatThrownBy(() -> Sealing.load(game(), played(COUNT)))
                .hasMessageContaining("dropSystemState(\"" + local + "\")");
        assertThat(pointsAfter(step -> step.dropSystemState(local), BONUS, played(COUNT)))
                .containsExactly(10);
    }

    private static App game(SystemConfig... systems) {
        return new App().insertResource(new Score(0)).addSystems(Schedules.FIXED_UPDATE, systems);
    }

    private static App played(SystemConfig... systems) {
        App app = game(systems);
        assertThat(app.world().spawn(new Health(0))).isEqualTo(HERO);
        app.send(new Ping(1));
        app.tick();
        return app;
    }

    private static List<Integer> pointsAfter(UnaryOperator<MigrationStep> step, SystemConfig system, App old) {
        App app = Sealing.load(game(system).addPlugins(Migrations.create().toVersion(1, step)), old);
        app.tick();
        return points(app);
    }

    private static List<Integer> points(App app) {
        return app.world().entities().stream()
                .sorted()
                .map(entity -> app.world().get(entity, Health.class).points())
                .toList();
    }
}
