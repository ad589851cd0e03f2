package dev.covey.inspector.internal.view;

import dev.covey.ecs.error.SystemFailedException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What was thrown, and where in the code. */
public record FailureReport(String message, List<String> stack) {
    private static final int MAX_MESSAGE_LENGTH = 2000;
    private static final int MAX_FRAMES = 12;
    private static final int MAX_FRAME_LENGTH = 300;

    public static FailureReport of(Throwable failure) {
        // The engine wraps what a system threw, and says in its own message which system that was.
        boolean wrapped = failure instanceof SystemFailedException;
        Throwable origin = wrapped ? Objects.requireNonNullElse(failure.getCause(), failure) : failure;
        return new FailureReport(
                Labels.cut(wrapped ? String.valueOf(failure.getMessage()) : failure.toString(), MAX_MESSAGE_LENGTH),
                Stream.of(origin.getStackTrace())
                        .limit(MAX_FRAMES)
                        .map(frame -> Labels.cut(frame.toString(), MAX_FRAME_LENGTH))
                        .toList());
    }
}
