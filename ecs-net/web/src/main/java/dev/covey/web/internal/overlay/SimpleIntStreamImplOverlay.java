package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.FirstSighting;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Corrects {@code IntStream.distinct}. */
final class SimpleIntStreamImplOverlay {
    public IntStream distinct() {
        return filter(new FirstSighting().ofInts());
    }

    native IntStream filter(IntPredicate test);
}
