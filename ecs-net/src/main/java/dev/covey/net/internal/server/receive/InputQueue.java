package dev.covey.net.internal.server.receive;

import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.World;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.schema.WorldStamp;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.agrona.collections.Long2ObjectHashMap;

/**
 * One client's jitter buffer. An input that misses its tick takes effect in the next, unless a newer one has, and its
 * presses count either way. While none arrives, the last holds for a moment, and then the inputs come to rest.
 */
public final class InputQueue {
    /** How far ahead of the server's tick an input may be, and how far behind. */
    static final int MAX_EARLY_TICKS = 128;

    static final int MAX_LATE_TICKS = InputBatch.MAX_TICKS;

    private static final int SIZE = 256;

    private final long[] ticks = new long[SIZE];
    private final Long2ObjectHashMap<List<PlayerInput>> waiting = new Long2ObjectHashMap<>();
    private final Map<TypeHandle<?>, PlayerInput> merged = new LinkedHashMap<>();
    private final Map<TypeHandle<?>, PlayerInput> holding = new LinkedHashMap<>();
    private long newestMerged = -1;
    private long lastTaken = -1;
    private long silentTicks;
    private long taken;
    private long missed;
    private long firstMissed;
    private long lastMissed;
    private long dropped;
    // Under a log the inputs are taken ahead of their ticks, so a report must not tell of the latest. Otherwise these
    // are -1.
    private long reportedFirst = -1;
    private long reportedLast = -1;

    InputQueue() {
        Arrays.fill(ticks, -1);
    }

    /** Returns whether a tick's inputs are new, and near enough to the present to be used. */
    boolean wants(long tick, long nextTick) {
        if (tick > nextTick + MAX_EARLY_TICKS || tick < nextTick - MAX_LATE_TICKS) {
            dropped++;
            return false;
        }
        return ticks[(int) tick & (SIZE - 1)] != tick;
    }

    void add(long tick, List<PlayerInput> inputs, long nextTick) {
        ticks[(int) tick & (SIZE - 1)] = tick;
        if (tick >= nextTick) {
            waiting.put(tick, inputs);
        } else {
            merge(tick, inputs);
        }
    }

    /** Passes on the inputs of a tick that differ from those that hold. */
    public void take(long tick, long tickNanos, Consumer<PlayerInput> into) {
        if (lastTaken >= 0 && tick != lastTaken + 1) {
            startOver();
        }
        lastTaken = tick;
        List<PlayerInput> inputs = waiting.remove(tick);
        if (inputs != null) {
            taken++;
            merge(tick, inputs);
        } else {
            missed += taken > 0 ? 1 : 0;
            firstMissed = lastMissed > 0 && lastMissed == tick - 1 ? firstMissed : tick;
            lastMissed = tick;
        }
        silentTicks = merged.isEmpty() ? silentTicks + 1 : 0;
        if (silentTicks * tickNanos > InputBatch.MAX_SILENCE_NANOS && !holding.isEmpty()) {
            resets().forEach(into);
            holding.clear();
        }
        if (!merged.isEmpty()) {
            merged.forEach((type, input) -> {
                if (!input.equals(holding.get(type))) {
                    holding.put(type, input.released());
                    into.accept(input);
                }
            });
            merged.clear();
        }
    }

    /** Takes the entities out of all inputs so far, as the world has been replaced. */
    public void afterRestore() {
        waiting.replaceAll((tick, inputs) ->
                inputs.stream().map(InputQueue::withoutEntities).toList());
        merged.replaceAll((type, input) -> withoutEntities(input));
        holding.replaceAll((type, input) -> withoutEntities(input));
    }

    /** Passes on what the client holds down, to a world that has been restored and holds something else. */
    public void repeatHeld(Consumer<PlayerInput> into) {
        holding.values().forEach(into);
    }

    /** Returns the inputs that put a departed client's back to their initial values. */
    public List<PlayerInput> resets() {
        return holding.values().stream()
                .map(input -> new PlayerInput(
                        input.player(),
                        World.typeOf(input.value().getClass()).valueType().initialValue()))
                .toList();
    }

    public long taken() {
        return taken;
    }

    public long missed() {
        return missed;
    }

    /** Returns the first tick of the latest run that had no input, or 0. */
    public long firstMissed() {
        return firstMissed;
    }

    public long lastMissed() {
        return lastMissed;
    }

    /** Makes the {@link #report} tell of this run, and no longer of the latest. */
    public void reportMissed(long first, long last) {
        reportedFirst = first;
        reportedLast = last;
    }

    /** Returns a report with these values, and with the run of missed ticks. */
    public PredictionReport report(Map<Integer, byte[]> values, boolean withholds) {
        return reportedLast < 0
                ? new PredictionReport(firstMissed, lastMissed, values, withholds)
                : new PredictionReport(reportedFirst, reportedLast, values, withholds);
    }

    public long dropped() {
        return dropped;
    }

    private void merge(long tick, List<PlayerInput> inputs) {
        boolean newest = tick > newestMerged;
        newestMerged = Math.max(newestMerged, tick);
        for (PlayerInput input : inputs) {
            TypeHandle<?> type = World.handleOf(input.value().getClass());
            PlayerInput standing = merged.getOrDefault(type, holding.get(type));
            if (standing == null) {
                merged.put(type, input);
            } else {
                merged.put(type, newest ? combine(input, standing) : combine(standing, input));
            }
        }
    }

    private static PlayerInput withoutEntities(PlayerInput input) {
        return new PlayerInput(input.player(), WorldStamp.withoutEntities(input.value()));
    }

    // Two inputs that a game's constructor accepts may make one that it does not, and then the older presses are lost.
    private static PlayerInput combine(PlayerInput newer, PlayerInput older) {
        try {
            return newer.withPressesOf(older);
        } catch (RuntimeException refused) {
            return newer;
        }
    }

    // The server has been restored, so the ticks mean something else.
    private void startOver() {
        Arrays.fill(ticks, -1);
        waiting.clear();
        newestMerged = -1;
        firstMissed = 0;
        lastMissed = 0;
    }
}
