package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects all that keeps a file from fitting the game, so that one refusal lists it all. */
public final class Problems {
    private static final int MAX_LISTED = 1000;

    private final Set<String> found = new LinkedHashSet<>();
    private boolean overflowed;
    private @Nullable RuntimeException firstCause;

    public void add(String problem) {
        if (found.size() < MAX_LISTED) {
            found.add(problem);
        } else {
            overflowed |= !found.contains(problem);
        }
    }

    /** Notes what was thrown while values of a type were made. A game's constructors, codecs and steps may throw anything. */
    public void add(String type, RuntimeException thrown) {
        firstCause = firstCause == null ? thrown : firstCause;
        if (thrown instanceof FormatException) {
            add(String.valueOf(thrown.getMessage()));
        } else {
            add("the game refused a value of " + type + ": "
                    + (thrown instanceof CoveyException ? thrown.getMessage() : thrown));
        }
    }

    public void attempt(String type, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            add(type, e);
        }
    }

    public List<String> all() {
        return List.copyOf(found);
    }

    public void requireNone() {
        if (found.isEmpty()) {
            return;
        }
        List<String> all = all();
        String message = all.size() == 1
                ? all.get(0)
                : IntStream.range(0, all.size())
                        .mapToObj(i -> "(" + (i + 1) + ") " + all.get(i))
                        .collect(Collectors.joining(
                                ". ", "it has " + (overflowed ? "over " : "") + all.size() + " problems: ", ""));
        throw firstCause == null ? new FormatException(message) : new FormatException(message, firstCause);
    }
}
