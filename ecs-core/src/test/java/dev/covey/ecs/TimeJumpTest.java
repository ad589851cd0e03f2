package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.ScoreMut;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What waits outside the columns when the game is restored, is loaded, or fails a tick. */
class TimeJumpTest {
    private final Log log = new Log();
    private int failures;

    enum Mode {
        MENU,
        PLAY
    }

    @Message
    record Banish(Entity who) {}

    @GameSystem
    static void obey(
            MessageReader<Ping> pings,
            MessageReader<Banish> orders,
            Buttons buttons,
            ScoreMut score,
            Commands commands) {
        pings.forEach(ping -> score.points(score.points() * 10 + ping.number()));
        orders.forEach(order -> commands.despawn(order.who()));
        score.points(score.points() * (buttons.jump() ? -1 : 1));
    }

    @GameSystem
    static void show(MessageReader<Ping> pings, MessageReader<Banish> orders, Res<Log> log) {
        pings.forEach(log.get()::add);
        orders.forEach(log.get()::add);
    }

    @Test
    void aLoadBringsItsOwnInboxAndDropsTheOneBefore() {
        App other = game();
        Entity hero = other.world().spawn(new Name("hero"));
        other.send(new Ping(7));
        other.input(new Buttons(0, true));
        byte[] save = save(other);
        assertThat(save(other.snapshot())).isEqualTo(save);

        App app = game();
        app.send(new Banish(app.world().spawn(new Name("rat"))));
        app.send(new Ping(1));
        Saves.load(app, new ByteArrayInputStream(save));
        assertThat(save(app)).isEqualTo(save);
        app.forgetFuture();
        app.tick();
        other.tick();
        assertThat(app.world().isAlive(hero)).isTrue();
        assertThat(score(app)).isEqualTo(-7);
        assertThat(app.digest()).isEqualTo(other.digest());
    }

    @Test
    void aLoadDropsThePresentationMessagesThatNameEntitiesOfTheGameBefore() {
        App app = game();
        app.send(new Banish(app.world().spawn()));
        app.send(new Ping(1));
        app.tick();
        Saves.load(app, new ByteArrayInputStream(save(game())));
        app.present(0);
        assertThat(log.take()).containsExactly("Ping[number=1]");
    }

    @Test
    void aRollbackKeepsWhatWaitsAndDoesNotRepeatWhatWaitedThen() {
        App app = game();
        app.send(new Ping(1));
        Snapshot snapshot = app.snapshot();
        app.tick();
        Entity rat = app.world().spawn();
        app.send(new Ping(2));
        app.send(new Banish(rat));

        app.restore(snapshot);
        app.tick(new TickInput(List.of(new Ping(1)), List.of(), false));
        assertThat(app.world().spawn()).isEqualTo(rat);
        app.tick();
        assertThat(score(app)).isEqualTo(12);
        assertThat(app.world().isAlive(rat)).isFalse();
    }

    @Test
    void goingOnFromASnapshotTakesItsInboxOnceAndNoOrderAboutAVanishedEntity() {
        App app = game();
        app.send(new Ping(1));
        Snapshot snapshot = app.snapshot();
        app.restore(snapshot);
        app.tick();
        assertThat(score(app)).isEqualTo(1);

        app.send(new Banish(app.world().spawn(new Name("rat"))));
        app.restore(snapshot);
        Entity hero = app.world().spawn(new Name("hero"));
        app.tick();
        assertThat(score(app)).isEqualTo(1);
        assertThat(app.world().isAlive(hero)).isTrue();
    }

    @Test
    void anUndoDropsTheOrdersAndPressesFromBefore() {
        App app = game();
        app.send(new Ping(1));
        Snapshot snapshot = app.snapshot();
        app.tick();
        app.send(new Ping(2));
        app.input(new Buttons(0, true));
        app.restore(snapshot);
        app.send(new Ping(3));
        app.forgetFuture();
        app.tick();
        assertThat(score(app)).isEqualTo(3);
    }

    @Test
    void theRetryOfAFailedTickGetsItsInputAndPresentationItsMessagesOnce() {
        App app = game().startup();
        app.send(new Ping(1));
        Snapshot snapshot = app.snapshot();
        app.send(new Ping(2));
        app.input(new Buttons(0, true));
        failures = 1;
        assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);

        app.send(new Ping(3));
        app.restore(snapshot);
        app.tick();
        app.present(0);
        assertThat(score(app)).isEqualTo(-123);
        assertThat(log.take()).containsExactly("Ping[number=1]", "Ping[number=2]", "Ping[number=3]");
    }

    @Test
    void inputThatFailsTwiceIsDropped() {
        App app = game().startup();
        Snapshot snapshot = app.snapshot();
        failures = 2;
        for (int number = 1; number <= 2; number++) {
            app.send(new Ping(number));
            assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);
            app.restore(snapshot);
        }
        app.tick();
        assertThat(score(app)).isEqualTo(2);
    }

    @Test
    void aLoadWhoseRebuildingThrowsLeavesTheGameAsItWas() {
        App app = game().addSystems(Schedules.RESTORED, Systems.exclusive("rebuild", world -> {
            log.add("rebuilt " + world.resource(Score.class).points());
            Math.floorDiv(1, world.resource(Score.class).points() - 9);
        }));
        app.world().spawn(new Name("hero"));
        SnapshotRing ring = new SnapshotRing(app, 8);
        app.send(new Ping(4));
        app.tick();
        app.send(new Ping(5));
        byte[] before = save(app);

        byte[] bad = save(game().insertResource(new Score(9)));
        assertThatThrownBy(() -> Saves.load(app, new ByteArrayInputStream(bad))).hasMessageContaining("rebuild");
        assertThat(log.take()).containsExactly("rebuilt 9", "rebuilt 4");
        assertThat(save(app)).isEqualTo(before);
        app.tick();
        ring.resimulate(2);
        assertThat(score(app)).isEqualTo(45);
    }

    @Test
    void aTransientEntityGoesWithTheStateThatALoadLeaves() {
        App app = game().initState(Mode.MENU).startup();
        byte[] inMenu = save(app);
        app.world().nextState(Mode.class).set(Mode.PLAY);
        app.tick();
        byte[] inPlay = save(app);
        Entity hud = app.world().spawn(new TransientEntity(), DespawnOnExit.of(Mode.PLAY));

        Saves.load(app, new ByteArrayInputStream(inPlay));
        app.present(0);
        assertThat(app.world().isAlive(hud)).isTrue();
        Saves.load(app, new ByteArrayInputStream(inMenu));
        app.present(0);
        assertThat(app.world().isAlive(hud)).isFalse();
    }

    @Test
    void aListenerThatThrowsKeepsTheStepFromNoOther() {
        App app = game();
        app.follow(input -> Math.floorDiv(1, 0));
        app.follow(input -> log.add("told"));
        assertThatThrownBy(app::tick).isInstanceOf(ArithmeticException.class);
        assertThat(log.take()).containsExactly("told");
    }

    @Test
    void aSaveThatHasBegunIsOfTheStateThatTheSnapshotHeldThen() {
        App app = game();
        app.world().spawnBatch(100, new Health(1));
        Snapshot snapshot = app.snapshot();
        byte[] expected = save(app);
        WorldImage beingWritten = ImageSnapshot.pinned(snapshot);
        app.world().insertAll(app.world().query(Patient.class), new Health(2));
        app.tick();

        assertThat(app.snapshotInto(snapshot).tick()).isOne();
        assertThat(save(new ImageSnapshot(beingWritten))).isEqualTo(expected);
    }

    private App game() {
        return new App()
                .insertResource(log)
                .insertResource(new Score(0))
                .addSystems(Schedules.FIXED_UPDATE, TimeJumpTestSystems.obey(), Systems.exclusive("fail", world -> {
                    if (failures-- > 0) {
                        throw new IllegalStateException("out of luck");
                    }
                }))
                .addSystems(Schedules.UPDATE, TimeJumpTestSystems.show());
    }

    private static long score(App app) {
        return app.world().resource(Score.class).points();
    }

    private static byte[] save(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    private static byte[] save(Snapshot snapshot) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(snapshot, out);
        return out.toByteArray();
    }
}
