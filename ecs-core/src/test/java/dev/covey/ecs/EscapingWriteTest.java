package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.Saves;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** A change that goes round the setters is tracked, or is refused by name. */
class EscapingWriteTest {
    private final Log log = new Log();

    @UseCodec(BagCodec.class)
    static final class Bag {
        int count;
    }

    static final class BagCodec implements Codec<Bag> {
        @Override
        public void write(Bag bag, ByteWriter out) {
            out.writeInt(bag.count);
        }

        @Override
        public Bag read(ByteReader in) {
            Bag bag = new Bag();
            bag.count = in.readInt();
            return bag;
        }
    }

    @Resource
    @UseCodec(VaultCodec.class)
    static final class Vault {
        int gold;
    }

    static final class VaultCodec implements Codec<Vault> {
        @Override
        public void write(Vault vault, ByteWriter out) {
            out.writeInt(vault.gold);
        }

        @Override
        public Vault read(ByteReader in) {
            Vault vault = new Vault();
            vault.gold = in.readInt();
            return vault;
        }
    }

    @Component
    record Pack(Bag bag, List<Bag> pockets) {
        Pack {
            if (bag.count < 0) {
                throw new IllegalArgumentException("count is negative");
            }
        }

        Pack() {
            this(new Bag(), List.of(new Bag()));
        }
    }

    @Resource
    record Stash(Bag bag) {
        @Default
        static final Stash EMPTY = new Stash(new Bag());
    }

    @Message
    record Gift(Bag bag) {}

    @QueryData
    interface Carrier {
        EscapingWriteTest_PackMut pack();
    }

    static final class Difficulty {}

    @GameSystem
    static void fill(Entity self, EscapingWriteTest_PackMut pack) {
        pack.bag().count += self.key().index();
        pack.get().pockets().get(0).count += self.key().index();
    }

    @GameSystem
    @Changed(Pack.class)
    static void watch(Pack pack, Res<Log> log) {
        log.get().add(pack.bag().count + "," + pack.pockets().get(0).count);
        pack.bag().count = 99;
    }

    @GameSystem
    static void hoard(ResMut<Stash> stash, Local<Stash> own, Res<Log> log) {
        log.get().add(++stash.get().bag().count + "," + ++own.get().bag().count);
    }

    @GameSystem
    static void unwrap(MessageReader<Gift> gifts, Res<Log> log) {
        gifts.forEach(gift -> log.get().add(gift.bag().count++));
    }

    @GameSystem
    static void dig(Res<TileGrid> grid) {
        grid.get().set(0, 0, 1);
    }

    @GameSystem
    static void steal(Res<Vault> vault) {
        vault.get().gold--;
    }

    @GameSystem
    static void scale(Res<Difficulty> difficulty) {}

    @GameSystem
    static void noteThread(Health health, Res<Threads> threads) {
        threads.get().seen.add(Thread.currentThread());
    }

    @Shareable
    static final class Threads {
        final Set<Thread> seen = ConcurrentHashMap.newKeySet();
    }

    @Test
    void anObjectChangedThroughAViewIsWrittenInItsOwnRowAndCanBeUndone() {
        App app = game(EscapingWriteTestSystems.watch(), EscapingWriteTestSystems.fill())
                .threads(4)
                .parallelThreshold(Duration.ZERO);
        app.world().spawnBatch(3, new Pack());
        Snapshot start = app.startup().snapshot();
        for (int run = 0; run < 2; run++) {
            app.tick();
            assertThat(log.take()).containsExactly("0,0", "0,0", "0,0");
            app.tick();
            assertThat(log.take()).as("the first row was only read").containsExactly("1,1", "2,2");
            app.restore(start);
        }
    }

    @Test
    void aBorrowedObjectFollowsItsRowAndIsTheGamesOwnAfterwards() {
        App app = game();
        World world = app.world();
        Entity carrier = world.spawn(new Pack());
        Bag bag = world.query(Carrier.class).get(carrier).pack().bag();
        world.insert(carrier, new Frozen());
        bag.count = 5;
        assertThat(world.get(carrier, Pack.class).bag().count).isEqualTo(5);

        long digest = app.digest();
        bag.count = 6;
        world.get(carrier, Pack.class).bag().count = 7;
        assertThat(world.get(carrier, Pack.class).bag().count).isEqualTo(5);
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void aChangeInPlaceGoesThroughTheConstructorAndTheRecordersGuard() {
        App app = game();
        Entity carrier = app.world().spawn(new Pack());
        long digest = app.digest();
        app.world().query(Carrier.class).get(carrier).pack().bag().count = -1;
        assertThatThrownBy(app::tick).hasMessageContaining("count is negative");

        record(app);
        app.world().query(Carrier.class).get(carrier).pack().bag().count = 1;
        assertThatThrownBy(app::tick).isInstanceOf(HiddenStateException.class).hasMessageContaining("Pack");
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void resourcesLocalsAndMessagesKeepTheirObjectsApartToo() {
        App app = game(
                        EscapingWriteTestSystems.hoard(),
                        EscapingWriteTestSystems.unwrap(),
                        EscapingWriteTestSystems.unwrap().named("again"))
                .insertResource(Stash.EMPTY);
        app.tick();
        Snapshot snapshot = app.snapshot();
        app.tick();
        app.restore(snapshot);
        app.send(new Gift(new Bag()));
        app.tick();
        assertThat(log.take()).containsExactly("1,1", "2,2", "2,2", "0", "0");
    }

    @Test
    void aResourceChangedThroughTheWorldCountsAsChanged() {
        Vault vault = new Vault();
        App app = game(
                        log.system("grid").runIf(Conditions.resourceChanged(TileGrid.class)),
                        log.system("vault").runIf(Conditions.resourceChanged(Vault.class)))
                .insertResource(new TileGrid(9, 9))
                .insertResource(vault);
        app.tick();
        log.take();
        app.world().resource(TileGrid.class).set(1, 1, 7);
        vault.gold++;
        app.tick();
        app.tick();
        assertThat(log.take()).containsExactly("grid", "vault");

        Snapshot snapshot = app.snapshot();
        TileGrid before = app.world().resource(TileGrid.class);
        app.restore(snapshot);
        app.tick();
        assertThat(log.take()).isEmpty();
        assertThatThrownBy(() -> before.set(0, 0, 1)).hasMessageContaining("out of date");
    }

    @Test
    void aGridRefusesAWriteThroughResOrPastARecorder() {
        App digging = game(EscapingWriteTestSystems.dig()).insertResource(new TileGrid(9, 9));
        assertThatThrownBy(digging::tick).hasMessageContaining("dig").hasMessageContaining("ResMut");

        TileGrid grid = new TileGrid(9, 9);
        App app = record(game().insertResource(grid));
        app.tick();
        assertThatThrownBy(() -> grid.set(1, 1, 7))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("TileGrid");
        assertThat(grid.get(1, 1)).isZero();
    }

    @Test
    void anyOtherResourceWithACodecIsCaughtAfterwards() {
        Vault vault = new Vault();
        App app = record(game(EscapingWriteTestSystems.steal()).insertResource(vault));
        app.update(40_000_000);
        app.tick();
        vault.gold++;
        assertThatThrownBy(app::tick).isInstanceOf(HiddenStateException.class).hasMessageContaining("Vault");

        App presented =
                game().insertResource(new Vault()).addSystems(Schedules.UPDATE, EscapingWriteTestSystems.steal());
        new SnapshotRing(presented, 2);
        presented.world().resource(Vault.class).gold++;
        presented.tick();
        assertThatThrownBy(() -> presented.present(0))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("Vault");
    }

    @Test
    void theSimulationsRulesCannotChangeDuringARecording() {
        App app = record(game());
        List<Runnable> changes = List.of(
                () -> app.addSystems(Schedules.FIXED_UPDATE, log.system("late")),
                () -> app.registerSystem(log.system("late")),
                () -> app.addScheduleAfter(Schedules.FIXED_UPDATE, Schedule.simulation("late")),
                () -> app.registerRequired(Frozen.class, new Health(1)),
                () -> app.onAdd(Health.class, (world, entity, value) -> {}),
                () -> app.addObserver(String.class, (world, on) -> {}));
        changes.forEach(change -> assertThatThrownBy(change::run)
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("replay"));

        app.addSystems(Schedules.UPDATE, log.system("drawn"))
                .onAdd(Sprite.class, (world, entity, value) -> {})
                .update(20_000_000);
        assertThat(log.take()).containsExactly("drawn");
    }

    @Test
    void aSaveRefusesAPlainResourceThatTheSimulationReads() {
        App app = game(EscapingWriteTestSystems.scale()).insertResource(new Difficulty());
        Snapshot snapshot = app.snapshot();
        List<Runnable> writes = List.of(
                () -> Saves.write(app, OutputStream.nullOutputStream()),
                () -> Saves.write(snapshot, OutputStream.nullOutputStream()),
                () -> record(app));
        writes.forEach(write -> assertThatThrownBy(write::run)
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContainingAll("scale", "Difficulty", "@Derived"));
    }

    @Test
    void presentationStaysOnTheCallersThreadUnlessItAsksForMore() {
        Threads threads = new Threads();
        App app = new App()
                .threads(4)
                .parallelThreshold(Duration.ZERO)
                .insertResource(threads)
                .addSystems(Schedules.UPDATE, EscapingWriteTestSystems.noteThread())
                .addSystems(
                        Schedules.LAST,
                        Systems.group(EscapingWriteTestSystems.noteThread())
                                .parallel()
                                .runIf(Conditions.resourceExists(Score.class)));
        app.world().spawnBatch(20_000, new Health(1));
        for (int i = 0; i < 20; i++) {
            app.present(0);
        }
        assertThat(threads.seen).containsExactly(Thread.currentThread());
        assertThat(app.diagnostics().report(Schedules.UPDATE).systems().get(0).split())
                .isFalse();
        assertThat(app.diagnostics().report(Schedules.LAST).systems().get(0).split())
                .isTrue();
    }

    private App game(SystemConfig... systems) {
        return new App().insertResource(log).addSystems(Schedules.FIXED_UPDATE, systems);
    }

    private static App record(App app) {
        Recorder.start(app, OutputStream.nullOutputStream(), RecordOptions.defaults());
        return app;
    }
}
