package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.FirstSighting;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Corrects {@code LongStream.distinct}. */
final class SimpleLongStreamImplOverlay {
    public LongStream distinct() {
        return filter(new FirstSighting().ofLongs());
    }

    native LongStream filter(LongPredicate test);
}
