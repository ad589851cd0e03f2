package dev.covey.web.internal.overlay;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code Stream} lacks. */
final class StreamOverlay {
    private StreamOverlay() {}

    public static <T> Stream<T> ofNullable(@Nullable T element) {
        return element == null ? Stream.empty() : Stream.of(element);
    }
}
