package dev.covey.inspector.internal.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts one kind of change in a tick, and keeps the first few as examples. */
public final class ChangeCounter {
    private static final int MAX_EXAMPLES = 5;

    private final List<Example> examples = new ArrayList<>();
    private int count;

    /** Counts a change, and returns whether an example of it is still wanted. */
    boolean count() {
        return ++count <= MAX_EXAMPLES;
    }

    void add(Example example) {
        examples.add(example);
    }

    int total() {
        return count;
    }

    Line line(Subject subject) {
        return new Line(subject.what(), Labels.of(subject.type()), Labels.cut(subject.field()), count, examples);
    }

    /** What can happen in a tick, in the order in which it is listed. */
    public enum What {
        SPAWNED,
        DESPAWNED,
        ADDED,
        REMOVED,
        LINKED,
        UNLINKED,
        CHANGED
    }

    /** One entity's change, or with no entity a resource's, or with a target a pair's. */
    public record Example(
            EntityLookup.@Nullable Link entity,
            EntityLookup.@Nullable Link target,
            @Nullable String was,
            @Nullable String now) {}

    public record Line(What what, String type, String field, int count, List<Example> examples) {}

    record Subject(What what, String type, String field) {}
}
