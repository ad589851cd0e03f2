package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.snapshot.TimelineMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a snapshot and the input of each recent tick, for rollback. It reuses its snapshots, so once it is full it makes no
 * garbage per entity. Ticks that leave the ring are {@linkplain App#confirm confirmed}. A direct change to the world between
 * ticks is not input, so rewinding past it undoes it.
 *
 * <p>It holds every tick from the oldest to the newest, all of one history. When something else restores or loads the app,
 * it starts anew from that state.
 *
 * <pre>{@code
 * try (SnapshotRing ring = new SnapshotRing(app, 8)) {
 *     app.tick();
 *     app.tick();
 *     List<TickInput> steps = ring.rewindTo(1);
 *     steps.forEach(app::tick); // Tick 2 runs again. A rollback would first correct its input.
 * }
 * }</pre>
 */
public final class SnapshotRing implements AutoCloseable {
    private final App app;
    private final AppAccess access;
    private final int capacity;
    private final TimelineMark mark;
    private final Subscription subscription;

    // A tick's slot is its distance from the first tick, modulo the capacity. Slots outside oldest..newest wait for
    // reuse.
    private final List<Slot> slots = new ArrayList<>();
    private long first;
    private long oldest;
    private long newest;

    private final List<TickInput> sinceNewest = new ArrayList<>();
    // Steps that were undone, and that an exception kept from being returned or run again.
    private List<TickInput> owed = List.of();
    private boolean rewinding;
    private boolean closed;

    /**
     * Starts with the present state, running startup first if need be.
     *
     * @param ticks how far back it can go, from 1 to 1,000,000
     * @throws HiddenStateException if the game could not be rolled back
     */
    public SnapshotRing(App app, int ticks) {
        this.app = app;
        access = AppAccess.of(app.pluginAccess());
        access.requireNoReplica("keep a snapshot ring of");
        capacity = Ranges.within("ticks", ticks, 1, 1_000_000) + 1;
        mark = new TimelineMark(access.state().timeline());
        subscription = app.startup().follow(new Listener());
        access.state().channels().effects().openRing();
        try {
            startAnew();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the earliest tick that can be rewound to. */
    public long oldestTick() {
        catchUp();
        return oldest;
    }

    /** Returns the latest tick. */
    public long newestTick() {
        catchUp();
        return newest;
    }

    /** Returns the state at the end of a tick. The ring never changes it afterwards, so it can be kept, or saved by any thread. */
    public Snapshot snapshotAt(long tick) {
        Slot slot = require(tick);
        slot.handedOut = true;
        return slot.snapshot();
    }

    /**
     * Restores the end of a tick, and returns the input of every step since. Pass each to {@link App#tick(TickInput)}, as it
     * is or corrected, to catch up again. If it throws, a second call returns those steps too.
     */
    public List<TickInput> rewindTo(long tick) {
        restore(tick);
        return takeOwed();
    }

    /**
     * Goes back this many ticks, and runs them again with the same input. If a system throws, the next rewind still has the
     * input of that tick and the later ones.
     */
    public void resimulate(int ticks) {
        long tick = newestTick() - ticks;
        // A listener that throws leaves the world whole, and must not cost it the remaining ticks.
        Cleanup.runAll(List.of(() -> restore(tick), this::runOwed));
    }

    /** Stops following the app, and lets go of the snapshots. The ticks that it held are final once the app runs another. */
    @Override
    public void close() {
        subscription.close();
        if (!closed) {
            access.state().channels().effects().closeRing();
        }
        closed = true;
        slots.clear();
    }

    private void restore(long tick) {
        Snapshot target = require(tick).snapshot();
        if (!mark.isCurrent() && isWhole()) {
            throw new WorldAccessException("Cannot rewind yet: the ring has not been told of the latest step. "
                    + "Make the ring before the listener that rewinds it, or rewind after the tick has returned.");
        }
        TimelineMark before = new TimelineMark(access.state().timeline());
        rewinding = true;
        try {
            app.restore(target);
        } finally {
            rewinding = false;
            if (before.hasJumped()) {
                dropAfter(tick);
            }
        }
    }

    private List<TickInput> takeOwed() {
        List<TickInput> steps = owed;
        owed = List.of();
        return steps;
    }

    private void runOwed() {
        if (!isWhole()) {
            return;
        }
        List<TickInput> left = new ArrayList<>();
        try {
            Cleanup.runAll(takeOwed().stream()
                    .<Runnable>map(step -> () -> runAgain(step, left))
                    .toList());
        } finally {
            owed = left;
        }
    }

    /** Runs a step, or else adds it to those that are left. Once one is left, so are all after it. */
    private void runAgain(TickInput step, List<TickInput> left) {
        TimelineMark before = new TimelineMark(access.state().timeline());
        try {
            if (left.isEmpty()) {
                app.tick(step);
            }
        } finally {
            if (before.isCurrent()) {
                left.add(step);
            }
        }
    }

    private Slot require(long tick) {
        catchUp();
        if (tick < oldest || tick > newest) {
            throw new LimitException("The ring does not hold that tick: tick=" + tick + " is outside " + oldest + ".."
                    + newest + ". Make the ring longer.");
        }
        return slotOf(tick);
    }

    // A half-changed world cannot be copied, and the old ticks are then the way out of it.
    private void catchUp() {
        if (closed) {
            throw new WorldAccessException("This ring is closed.");
        }
        if (mark.hasJumped() && !rewinding && isWhole()) {
            startAnew();
        }
    }

    private void dropAfter(long tick) {
        List<TickInput> undone = new ArrayList<>();
        for (long dropped = tick + 1; dropped <= newest; dropped++) {
            undone.addAll(slotOf(dropped).steps);
        }
        undone.addAll(sinceNewest);
        undone.addAll(owed);
        owed = undone;
        sinceNewest.clear();
        newest = tick;
        mark.moveToPresent();
    }

    private void startAnew() {
        first = app.tickCount();
        oldest = first;
        newest = first - 1;
        sinceNewest.clear();
        owed = List.of();
        keep();
        mark.moveToPresent();
    }

    private void keep() {
        long tick = newest + 1;
        oldest = Math.max(oldest, tick - capacity + 1);
        if (slots.size() < capacity && slots.size() == tick - first) {
            slots.add(new Slot());
        }
        slotOf(tick).fill(access, sinceNewest);
        sinceNewest.clear();
        newest = tick;
        app.confirm(oldest);
    }

    private Slot slotOf(long tick) {
        return slots.get((int) ((tick - first) % capacity));
    }

    private boolean isWhole() {
        return access.state().storage().guard().isWhole();
    }

    private final class Listener implements TickListener {
        @Override
        public void afterTick(TickInput input) {
            // The mark is current if an earlier listener has restored the app, and so undone this step.
            if (closed || mark.isCurrent()) {
                return;
            }
            // A tick whose snapshot or input is missing would be a gap.
            if (!mark.isOneStepBehind() || app.tickCount() != newest + (input.paused() ? 0 : 1)) {
                startAnew();
                return;
            }
            mark.moveToPresent();
            owed = List.of();
            sinceNewest.add(input);
            if (!input.paused()) {
                keep();
            }
        }

        @Override
        public void afterRestore() {
            if (!closed) {
                catchUp();
            }
        }
    }

    /** The state at the end of a tick, and the steps that led to it from the tick before. */
    private static final class Slot {
        List<TickInput> steps = List.of();
        boolean handedOut;
        private @Nullable Snapshot snapshot;

        Snapshot snapshot() {
            return Objects.requireNonNull(snapshot);
        }

        void fill(AppAccess app, List<TickInput> stepsSince) {
            Snapshot reusable = handedOut ? null : snapshot;
            snapshot = null; // One that a codec leaves half-written is not reused.
            snapshot = app.snapshotWithoutInbox(reusable);
            handedOut = false;
            steps = List.copyOf(stepsSince);
        }
    }
}
