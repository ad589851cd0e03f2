package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.SystemFailedException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotRingTest {
    private final App app = Odometer.create();

    @Test
    void aSnapshotThatWasHandedOutNeverChanges() {
        SnapshotRing ring = new SnapshotRing(app, 2);
        long digest = Odometer.run(app, 5).digest();
        Snapshot kept = ring.snapshotAt(5);
        ring.rewindTo(4);
        app.input(new Odometer.Pedal(100));
        app.tick();
        Odometer.run(app, 10);

        App other = Odometer.create();
        other.restore(kept);
        assertThat(List.of(kept.tick(), other.digest())).containsExactly(5L, digest);
    }

    @Test
    void itsSnapshotsLeaveOutWhatWaitsForTheNextTick() {
        app.send(new Odometer.Divide(0));
        SnapshotRing ring = new SnapshotRing(app, 2);
        App other = Odometer.create();
        other.restore(ring.snapshotAt(0));
        other.tick();
        assertThat(other.tickCount()).isOne();
    }

    @Test
    void aRecorderThatFailsCostsItNoTickEvenDuringARollback() {
        FullDisk disk = new FullDisk();
        Recorder.start(app, disk, RecordOptions.defaults());
        SnapshotRing ring = new SnapshotRing(app, 8);
        long digest = Odometer.run(app, 6).digest();
        disk.fill();
        assertThatThrownBy(() -> ring.resimulate(5)).hasMessageContaining("disk full");
        assertThat(app.digest()).isEqualTo(digest);
        assertThat(LongStream.rangeClosed(0, 6))
                .allMatch(tick -> ring.snapshotAt(tick).tick() == tick);
    }

    @Test
    void aListenerThatThrowsOnTheRestoreCostsARollbackNoTick() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        long digest = Odometer.run(app, 6).digest();
        app.follow(new TickListener() {
            @Override
            public void afterTick(TickInput input) {}

            @Override
            public void afterRestore() {
                throw new IllegalStateException("slip");
            }
        });
        assertThatThrownBy(() -> ring.resimulate(5)).hasMessage("slip");
        assertThat(List.of(app.digest(), ring.oldestTick())).containsExactly(digest, 0L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRollbackThatASystemBreaksOffCanBeTriedAgain(boolean inRestored) {
        AtomicBoolean broken = new AtomicBoolean();
        app.addSystems(inRestored ? Schedules.RESTORED : Schedules.FIXED_LAST, Systems.exclusive("flaky", world -> {
            if (broken.get() && (inRestored || world.resource(FixedTime.class).tick() == 4)) {
                throw new IllegalStateException("flaky");
            }
        }));
        SnapshotRing ring = new SnapshotRing(app, 8);
        long digest = Odometer.run(app, 6).digest();
        broken.set(true);
        assertThatThrownBy(() -> ring.resimulate(4)).isInstanceOf(SystemFailedException.class);
        broken.set(false);
        ring.resimulate(0);
        assertThat(List.of(app.digest(), ring.oldestTick(), ring.newestTick())).containsExactly(digest, 0L, 6L);
    }

    @Test
    void aTickThatThrewIsUndoneByRewindingToTheNewest() {
        SnapshotRing ring = new SnapshotRing(app, 8);
        long digest = Odometer.run(app, 3).digest();
        assertThatThrownBy(() -> app.tick(Odometer.crash())).isInstanceOf(SystemFailedException.class);
        assertThat(ring.rewindTo(ring.newestTick())).isEmpty();
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void afterALoadItReachesBackToTheLoadedStateAndNoFurther() {
        App other = Odometer.create().insertResource(new Odometer.Mileage(500));
        SnapshotRing ring = new SnapshotRing(app, 8);
        Odometer.run(app, 5).restore(Odometer.run(other, 4).snapshot());
        Odometer.run(app, 2);
        assertThat(ring.oldestTick()).isEqualTo(4);
        assertThat(ring.rewindTo(4)).hasSize(2);
        assertThat(app.digest()).isEqualTo(other.digest());
    }

    @Test
    void aListenerThatRunsBeforeTheRingCannotRewindIt() {
        List<SnapshotRing> rings = new ArrayList<>();
        app.follow(input -> rings.get(0).resimulate(0));
        rings.add(new SnapshotRing(app, 8));
        assertThatThrownBy(app::tick).hasMessageContaining("Make the ring before the listener");
        assertThat(rings.get(0).newestTick()).isOne();
    }

    @Test
    void aLongRingAnswersInOrderWithNoWorkPerEarlierTick() {
        int ticks = 20_000;
        SnapshotRing ring = new SnapshotRing(app, ticks);
        long digest = Odometer.run(app, ticks + 100).digest();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        int found = 0;
        for (long tick = 100; tick <= ticks + 100; tick++) {
            found += ring.snapshotAt(tick).tick() == tick ? 1 : 0;
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(ticks);
        assertThat(found).isEqualTo(ticks + 1);

        ring.resimulate(ticks);
        assertThat(app.digest()).isEqualTo(digest);
    }
}
