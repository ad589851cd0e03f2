package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.base.Ranges;
import dev.covey.ecs.internal.snapshot.Timeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Keeps a snapshot and the input of each recent tick, for rollback. It reuses its snapshots, so once it is full it makes no
 * garbage per entity. Ticks that leave the ring are {@linkplain App#confirm confirmed}. A direct change to the world between
 * ticks is not input, so rewinding past it undoes it.
 */
public final class SnapshotRing implements AutoCloseable {
    private final App app;
    private final Timeline timeline;
    private final int capacity;
    private final Deque<Kept> kept = new ArrayDeque<>();
    private final Deque<Snapshot> spare = new ArrayDeque<>();
    private final List<TickInput> sinceNewest = new ArrayList<>();
    private final Subscription subscription;
    private long knownBreaks;

    /**
     * Starts with the present state, running startup first if need be.
     *
     * @param ticks how far back it can go, from 1 to 1,000,000
     * @throws HiddenStateException if the game could not be rolled back
     */
    public SnapshotRing(App app, int ticks) {
        this.app = app;
        timeline = Internals.ofApp(app).state().timeline();
        capacity = Ranges.within("ticks", ticks, 1, 1_000_000) + 1;
        subscription = app.startup().follow(this::afterTick);
        knownBreaks = timeline.breaks();
        keep();
    }

    /** Returns the earliest tick that can be rewound to. */
    public long oldestTick() {
        return current().getFirst().snapshot().tick();
    }

    /** Returns the latest tick. */
    public long newestTick() {
        return current().getLast().snapshot().tick();
    }

    /** Returns the state at the end of a tick. The ring overwrites it once that tick has left or been rewound. */
    public Snapshot snapshotAt(long tick) {
        if (tick < oldestTick() || tick > newestTick()) {
            throw new LimitException("The ring does not hold that tick: tick=" + tick + " is outside " + oldestTick()
                    + ".." + newestTick() + ". Make the ring longer.");
        }
        return kept.stream().skip(tick - oldestTick()).findFirst().orElseThrow().snapshot();
    }

    /**
     * Restores the end of a tick, and returns the input of every step since. Pass each to {@link App#tick(TickInput)}, as it
     * is or corrected, to catch up again.
     */
    public List<TickInput> rewindTo(long tick) {
        app.restore(snapshotAt(tick));
        knownBreaks = timeline.breaks();
        List<TickInput> undone = new ArrayList<>(sinceNewest);
        sinceNewest.clear();
        while (kept.getLast().snapshot().tick() > tick) {
            Kept dropped = kept.removeLast();
            undone.addAll(0, dropped.steps());
            spare.push(dropped.snapshot());
        }
        return undone;
    }

    /** Goes back this many ticks, and runs them again with the same input. */
    public void resimulate(int ticks) {
        rewindTo(newestTick() - ticks).forEach(app::tick);
    }

    /** Stops following the app, and lets go of the snapshots. */
    @Override
    public void close() {
        subscription.close();
        kept.clear();
        spare.clear();
    }

    private void afterTick(TickInput input) {
        if (forgetIfRestored()) {
            return;
        }
        sinceNewest.add(input);
        if (!input.paused()) {
            keep();
        }
    }

    private Deque<Kept> current() {
        if (kept.isEmpty()) {
            throw new WorldAccessException("This ring is closed.");
        }
        forgetIfRestored();
        return kept;
    }

    /** Starts anew if somebody else has restored or loaded the app, and returns whether it did. */
    private boolean forgetIfRestored() {
        if (knownBreaks == timeline.breaks()) {
            return false;
        }
        knownBreaks = timeline.breaks();
        kept.forEach(each -> spare.push(each.snapshot()));
        kept.clear();
        sinceNewest.clear();
        keep();
        return true;
    }

    private void keep() {
        if (kept.size() == capacity) {
            spare.push(kept.removeFirst().snapshot());
        }
        kept.addLast(
                new Kept(spare.isEmpty() ? app.snapshot() : app.snapshotInto(spare.pop()), List.copyOf(sinceNewest)));
        sinceNewest.clear();
        app.confirm(kept.getFirst().snapshot().tick());
    }

    /** A state, and the steps that led to it from the one before. */
    private record Kept(Snapshot snapshot, List<TickInput> steps) {}
}
