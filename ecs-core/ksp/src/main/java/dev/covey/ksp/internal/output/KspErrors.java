package dev.covey.ksp.internal.output;

import com.google.devtools.ksp.processing.KSPLogger;
import dev.covey.ksp.internal.symbol.KspLocation;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.SourceLocation;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reports errors with their file and line. The shared rules speak of Java, so an error in Kotlin gets Kotlin's words. */
public final class KspErrors {
    // In this order. Each starts after a space or at an @, so that none matches within a name such as Score.record.
    private static final List<Map.Entry<String, String>> WORDS = List.of(
            Map.entry(
                    "Give that record a static final field with @Default",
                    "Give all its parameters default values, or give its companion a val with @Default"),
            Map.entry("one static final (\\w+) field", "one val of the type $1 in the companion object"),
            Map.entry(" (a record|records) or an enum", " a data class, a data object or an enum"),
            Map.entry("(?<= )record(?=s?\\b)", "data class"),
            Map.entry("(?<= )void\\b", "Unit"),
            Map.entry("(?<= )boolean\\b", "Boolean"),
            Map.entry("Remove @Nullable", "Remove the ?"),
            Map.entry("make it a default method", "give it a body"),
            Map.entry("on the method", "on the function"));

    private final KSPLogger logger;

    public KspErrors(KSPLogger logger) {
        this.logger = logger;
    }

    /** Returns the same error, at the declaration that was being read if its own place is in a library. */
    public static DeclarationException placed(DeclarationException error, SourceLocation declaration) {
        return error.location().equals(KspLocation.NOWHERE)
                ? new DeclarationException(declaration, messageOf(error), error.isUnresolved())
                : error;
    }

    public void report(DeclarationException error) {
        KspLocation at = (KspLocation) error.location();
        String message = messageOf(error);
        if (at.isKotlin()) {
            for (Map.Entry<String, String> word : WORDS) {
                message = message.replaceAll(word.getKey(), word.getValue());
            }
        }
        // This is how KSP prints a symbol's place. The symbol itself may be from an earlier round.
        logger.error(at.file() + ":" + at.line() + ": " + message, null);
    }

    private static String messageOf(DeclarationException error) {
        return Objects.requireNonNull(error.getMessage());
    }
}
