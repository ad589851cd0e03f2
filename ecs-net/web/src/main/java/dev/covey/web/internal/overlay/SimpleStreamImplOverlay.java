package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.FirstSighting;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Corrects {@code Stream.distinct}. */
final class SimpleStreamImplOverlay<T> {
    public Stream<T> distinct() {
        return filter(new FirstSighting().ofObjects());
    }

    native Stream<T> filter(Predicate<? super T> test);
}
