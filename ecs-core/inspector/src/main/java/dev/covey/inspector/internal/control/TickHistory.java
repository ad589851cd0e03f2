package dev.covey.inspector.internal.control;

import dev.covey.ecs.App;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.error.LimitException;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.view.TickReadings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of each recent tick that led to the present state, with no gaps, within a cap on memory. Looking at one restores
 * nothing.
 */
public final class TickHistory {
    /** Beyond this a snapshot costs about as much as a simple tick, so the user has to ask for it. */
    private static final int MAX_ENTITIES_UNASKED = 250_000;

    private static final int MAX_CHART_POINTS = 200;

    private final App app;
    private final long maxBytes;
    private final int maxTicks;
    private final boolean always;
    private final SnapshotSizer sizer;
    private final Timings timings;
    private final TreeMap<Long, Kept> kept = new TreeMap<>();
    // A view builds an index, which is worth keeping for the tick on show and the one before.
    private final Map<Long, WorldView> views = new HashMap<>();
    private long bytes;
    private int epoch;
    private @Nullable Boolean chosen;
    private @Nullable String obstacle;
    private @Nullable RestoreReport latestRestore;

    public TickHistory(App app, Timings timings, long maxBytes, int maxTicks, boolean always) {
        this.app = app;
        this.timings = timings;
        this.maxBytes = maxBytes;
        this.maxTicks = maxTicks;
        this.always = always;
        sizer = new SnapshotSizer(app.diagnostics());
    }

    public void forget() {
        kept.clear();
        views.clear();
        bytes = 0;
    }

    /** Drops the ticks that are not the past of a state that has been restored or loaded. Call it before each use. */
    @SuppressWarnings("ReferenceEquality") // Each restore leaves a new report.
    void followRestore(boolean pageOpen, boolean paused) {
        RestoreReport restore = app.world().findResource(RestoreReport.class).orElse(null);
        if (restore == latestRestore) {
            return;
        }
        latestRestore = restore;
        timings.afterRestore();
        obstacle = null;
        Kept present = kept.get(app.tickCount());
        dropFrom(present != null && present.digest() == app.digest() ? app.tickCount() + 1 : 0);
        if (pageOpen || always) {
            catchUp(paused);
        }
    }

    void afterTick(boolean pageOpen, boolean paused) {
        if ((pageOpen || always) && isRecording(paused)) {
            record();
        } else if (!kept.isEmpty()) {
            forget();
        }
    }

    /** Records the present if it is wanted and missing, so that the next tick has something to be compared with. */
    void catchUp(boolean paused) {
        if (isRecording(paused) && !kept.containsKey(app.tickCount())) {
            record();
        }
    }

    void choose(boolean recording, boolean paused) {
        chosen = recording;
        obstacle = null;
        if (recording) {
            catchUp(paused);
        } else {
            forget();
        }
    }

    void restore(long tick) {
        app.restore(require(tick).snapshot());
        app.forgetFuture();
        dropFrom(tick + 1);
    }

    WorldView view(long tick) {
        views.keySet().removeIf(other -> Math.abs(other - tick) > 1);
        return views.computeIfAbsent(
                tick, unused -> app.diagnostics().view(require(tick).snapshot()));
    }

    TickReadings readings(long tick) {
        return require(tick).readings();
    }

    boolean has(long tick) {
        return kept.containsKey(tick);
    }

    /** Returns the tick itself, or the oldest one if it has dropped out. A running game drops one with each tick. */
    long notBeforeOldest(long tick) {
        return kept.isEmpty() ? tick : Math.max(tick, kept.firstKey());
    }

    Optional<WorldView> find(long tick) {
        return has(tick) ? Optional.of(view(tick)) : Optional.empty();
    }

    Summary summary(boolean paused) {
        List<Kept> all = List.copyOf(kept.values());
        int points = Math.min(all.size(), MAX_CHART_POINTS);
        List<Integer> entities = IntStream.range(0, points)
                .mapToObj(point -> all.get((int) ((long) point * all.size() / points))
                        .snapshot()
                        .entityCount())
                .toList();
        return new Summary(
                isRecording(paused),
                obstacle,
                kept.isEmpty() ? 0 : kept.firstKey(),
                kept.size(),
                bytes,
                maxBytes,
                entities,
                epoch);
    }

    private boolean isRecording(boolean paused) {
        return obstacle == null
                && (chosen != null ? chosen : always || paused || app.world().entityCount() <= MAX_ENTITIES_UNASKED);
    }

    private void record() {
        long tick = app.tickCount();
        dropFrom(tick);
        if (!kept.containsKey(tick - 1)) {
            forget();
        }
        try {
            long expected = kept.isEmpty()
                    ? sizer.expectedBytes()
                    : kept.lastEntry().getValue().bytes();
            requireRoom(expected);
            Kept newest = take(trimTo(maxBytes - expected, maxTicks - 1));
            kept.put(tick, newest);
            bytes += newest.bytes();
            trimTo(maxBytes, maxTicks);
        } catch (RuntimeException e) {
            // A game that cannot be copied, or whose codec throws, must still run.
            obstacle = Objects.requireNonNullElseGet(e.getMessage(), e::toString);
            forget();
        }
    }

    private Kept take(@Nullable Snapshot spare) {
        Snapshot snapshot = spare == null ? app.snapshot() : app.snapshotInto(spare);
        TickReadings readings = TickReadings.take(app.diagnostics(), timings.latestTick());
        long size = sizer.bytesOf(snapshot) + readings.bytes();
        // Reused arrays grow with room to spare, which must not end a history that new ones would fit.
        return spare == null || fitsTwice(size) ? new Kept(snapshot, readings, size, app.digest()) : take(null);
    }

    private boolean fitsTwice(long bytesPerTick) {
        return bytesPerTick <= maxBytes / 2;
    }

    private void requireRoom(long bytesPerTick) {
        if (!fitsTwice(bytesPerTick)) {
            throw new LimitException("Two ticks do not fit the history: bytesPerTick=" + bytesPerTick + " limit="
                    + maxBytes + ". Raise InspectorPlugin.historyBytes.");
        }
    }

    /** Drops the oldest ticks, and returns the snapshot of one of them for reuse. */
    private @Nullable Snapshot trimTo(long allowedBytes, int allowedTicks) {
        Snapshot dropped = null;
        while (bytes > allowedBytes || kept.size() > allowedTicks) {
            dropped = drop(kept.firstKey());
        }
        return dropped;
    }

    private void dropFrom(long tick) {
        while (!kept.isEmpty() && kept.lastKey() >= tick) {
            drop(kept.lastKey());
            epoch++;
        }
    }

    private Snapshot drop(long tick) {
        Kept dropped = Objects.requireNonNull(kept.remove(tick));
        views.remove(tick);
        bytes -= dropped.bytes();
        return dropped.snapshot();
    }

    private Kept require(long tick) {
        Kept found = kept.get(tick);
        if (found == null) {
            throw new Refusal(Refusal.GONE, "Tick " + tick + " is not in the history.");
        }
        return found;
    }

    /** What is held: {@code ticks} of them from {@code oldest} on, and samples of their entity counts. The {@code epoch} rises when ticks are undone. */
    public record Summary(
            boolean recording,
            @Nullable String obstacle,
            long oldest,
            int ticks,
            long bytes,
            long maxBytes,
            List<Integer> entities,
            int epoch) {}

    private record Kept(Snapshot snapshot, TickReadings readings, long bytes, long digest) {}
}
