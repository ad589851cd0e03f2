package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.FirstSighting;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;

/** Corrects {@code DoubleStream.distinct}. */
final class SimpleDoubleStreamImplOverlay {
    public DoubleStream distinct() {
        return filter(new FirstSighting().ofDoubles());
    }

    native DoubleStream filter(DoublePredicate test);
}
