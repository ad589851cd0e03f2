package dev.covey.ecs.replay;

import dev.covey.ecs.error.Ranges;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** How a {@link Recorder} records. It is a value: each method returns a new one. */
public final class RecordOptions {
    private static final RecordOptions DEFAULTS = new RecordOptions(60, 3600, Map.of());

    final int digestTicks;
    final int keyframeTicks;
    final Map<String, String> notes;

    private RecordOptions(int digestTicks, int keyframeTicks, Map<String, String> notes) {
        this.digestTicks = Ranges.positive("digestEvery", digestTicks);
        this.keyframeTicks = Ranges.positive("keyframeEvery", keyframeTicks);
        this.notes = notes;
    }

    /** Returns a digest every 60 ticks, a keyframe every 3,600, and no notes. */
    public static RecordOptions defaults() {
        return DEFAULTS;
    }

    /** Sets how often a digest is recorded. At 1, a mismatch is known to the tick. */
    public RecordOptions digestEvery(int ticks) {
        return new RecordOptions(ticks, keyframeTicks, notes);
    }

    /** Sets how often the whole state is recorded. Keyframes make seeking fast, and let a mismatch be traced to a field. */
    public RecordOptions keyframeEvery(int ticks) {
        return new RecordOptions(digestTicks, ticks, notes);
    }

    /** Adds text for whoever opens the replay, such as the game's name or version. */
    public RecordOptions note(String key, String value) {
        Map<String, String> more = new TreeMap<>(notes);
        more.put(key, Objects.requireNonNull(value, "value"));
        return new RecordOptions(digestTicks, keyframeTicks, more);
    }
}
