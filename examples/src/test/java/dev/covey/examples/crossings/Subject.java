package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.MigrationStep;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.crossings.Colony.Act;
import dev.covey.examples.crossings.Colony.Order;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/** A colony to which things happen, none of which may change how it goes on. It is always recorded, and always has a ring. */
final class Subject implements AutoCloseable {
    private static final String PACKAGE = Colony.class.getPackageName();

    App app;
    Screen screen;

    private final long seed;
    private final Random random;
    private final Warren warren;
    private final Path replay;
    private final Map<Long, Long> digestsByTick;
    private SnapshotRing ring;
    private Recorder recorder;
    private Migrations migrations = Migrations.create().keepMissing(name -> name.startsWith("mod."));
    private boolean failTick;
    private boolean failRebuild;

    /** Starts a colony. Its replays must pass through the given digests, which the caller fills in as the twin goes. */
    Subject(long seed, Random random, Warren warren, Path replay, Map<Long, Long> digestsByTick) {
        this.seed = seed;
        this.random = random;
        this.warren = warren;
        this.replay = replay;
        this.digestsByTick = digestsByTick;
        open(null, new Screen());
    }

    /** Plays another future, and takes it back. That drops what waits, so it comes before the tick's input. */
    void undo() {
        Snapshot before = app.snapshot();
        wander(() -> {
            app.restore(before);
            app.forgetFuture();
        });
    }

    /** Does one of the things that may happen while input waits. */
    void disturb() {
        switch (random.nextInt(13)) {
            case 0 -> app.threads(1 + random.nextInt(4)).parallelThreshold(Duration.ZERO);
            case 1 -> loadAfterWandering();
            case 2 -> moveToANewApp(0, UnaryOperator.identity());
            case 3 -> moveToANewApp(1, UnaryOperator.identity());
            case 4 -> failALoad();
            case 5, 6 -> rollBack();
            case 7 -> app.world().compact();
            case 8 -> frame();
            case 9 -> app.restore(app.snapshot());
            case 10 -> visitAVersionWithoutTheMod();
            default -> {}
        }
    }

    /** Lets the next tick throw once, which leaves its input for the retry. */
    void failATick() {
        Snapshot before = app.snapshot();
        failTick = true;
        assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);
        app.restore(before);
    }

    void frame() {
        app.present(0);
        screen.audit(app.world());
    }

    /** Runs a frame that shows all as final, with the paused steps since the last tick. */
    void lastFrame() {
        app.confirm(app.tickCount() + 1);
        frame();
    }

    @Override
    public void close() {
        recorder.close();
        long first = Replay.read(replay).firstTick();
        try (App viewer = game(new Screen());
                Playback playback = Replay.read(replay).play(viewer)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(viewer.digest()).isEqualTo(app.digest());
            long tick = first + random.nextLong(app.tickCount() - first + 1);
            if (digestsByTick.containsKey(tick)) {
                playback.seek(tick);
                assertThat(viewer.digest()).as("sought to tick %d", tick).isEqualTo(digestsByTick.get(tick));
            }
        }
        app.close();
    }

    private void loadAfterWandering() {
        byte[] save = save();
        wander(() -> Saves.load(app, new ByteArrayInputStream(save)));
    }

    private void moveToANewApp(int laterVersions, UnaryOperator<byte[]> onTheWay) {
        lastFrame();
        byte[] save = save();
        close();
        byte[] arrived = onTheWay.apply(save);
        for (int i = 0; i < laterVersions; i++) {
            migrations = nextVersion(step -> step.renamePackage(PACKAGE, "moved")
                    .renameField("moved.Colony.Life", "points", "health")
                    .convertField("moved.Colony.Life", "health", int.class, health -> -health)
                    .renamePackage("moved", PACKAGE)
                    .renameField(PACKAGE + ".Colony.Life", "health", "points")
                    .convertField(PACKAGE + ".Colony.Life", "points", int.class, points -> -points));
        }
        open(arrived, screen);
    }

    // For one version the books belong to a mod that is switched off, so they are only kept.
    private void visitAVersionWithoutTheMod() {
        moveToANewApp(0, save -> {
            migrations = nextVersion(step -> step.renameType(PACKAGE + ".Colony.Books", "mod.Books"));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try (App plain = game(new Screen())) {
                Saves.load(plain, new ByteArrayInputStream(save));
                plain.world().removeResource(Colony.Books.class);
                Saves.write(plain, out);
            }
            migrations = nextVersion(step -> step.renameType("mod.Books", PACKAGE + ".Colony.Books"));
            return out.toByteArray();
        });
    }

    private Migrations nextVersion(UnaryOperator<MigrationStep> changes) {
        return migrations.toVersion(migrations.version() + 1, changes);
    }

    private void failALoad() {
        ByteArrayOutputStream other = new ByteArrayOutputStream();
        try (App stranger = Colony.create(seed + 1)) {
            stranger.send(new Order(Act.BATCH));
            stranger.tick();
            Saves.write(stranger, other);
        }
        failRebuild = true;
        assertThatThrownBy(() -> Saves.load(app, new ByteArrayInputStream(other.toByteArray())))
                .isInstanceOf(SystemFailedException.class);
    }

    private void rollBack() {
        long tick = ring.oldestTick() + random.nextLong(ring.newestTick() - ring.oldestTick() + 1);
        List<TickInput> steps = ring.rewindTo(tick);
        if (random.nextBoolean()) {
            steps.forEach(step -> app.tick(new TickInput(List.of(anyOrder(), anyOrder()), List.of(), step.paused())));
            if (random.nextBoolean()) {
                frame();
            }
            ring.rewindTo(tick);
        }
        steps.forEach(app::tick);
    }

    private void wander(Runnable comeBack) {
        frame();
        int latest = app.world().resource(Colony.Tally.class).news();
        for (int ticks = random.nextInt(4); ticks >= 0; ticks--) {
            app.send(anyOrder());
            app.tick();
            if (random.nextBoolean()) {
                frame();
            }
        }
        app.send(anyOrder());
        comeBack.run();
        frame();
        // A load does not take back what has happened before it.
        screen.news.removeIf(number -> number > latest);
        screen.confirmedNews.removeIf(number -> number > latest);
    }

    private void open(byte[] save, Screen before) {
        screen = new Screen();
        screen.news.addAll(before.news);
        screen.confirmedNews.addAll(before.confirmedNews);
        app = game(screen);
        if (save != null) {
            Saves.load(app, new ByteArrayInputStream(save));
        }
        ring = new SnapshotRing(app, 6);
        recorder = Recorder.start(
                app, replay, RecordOptions.defaults().digestEvery(1).keyframeEvery(7));
    }

    private App game(Screen shown) {
        return Colony.create(seed)
                .addPlugins(new Herd(), shown, new Census(), warren, migrations)
                .addSystems(Schedules.FIXED_LAST, Systems.exclusive("fail", world -> {
                    if (failTick) {
                        failTick = false;
                        throw new IllegalStateException("a tick fails");
                    }
                }))
                .addSystems(Schedules.RESTORED, Systems.exclusive("rebuild", world -> {
                    if (failRebuild) {
                        failRebuild = false;
                        throw new IllegalStateException("an asset is missing");
                    }
                }));
    }

    private Order anyOrder() {
        return new Order(Act.values()[random.nextInt(Act.values().length)]);
    }

    private byte[] save() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (random.nextBoolean()) {
            Saves.write(app, out);
        } else {
            Snapshot snapshot = app.snapshot();
            CompletableFuture.runAsync(() -> Saves.write(snapshot, out)).join();
        }
        return out.toByteArray();
    }
}
