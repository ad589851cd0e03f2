package dev.covey.web.internal.overlay;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** TeaVM cannot read much of what {@code Duration.toString} writes, such as a fraction of a second. */
final class DurationOverlay {
    private DurationOverlay() {}

    public static Duration parse(CharSequence text) {
        String upper = text.toString().toUpperCase(Locale.ROOT).replace(',', '.');
        Matcher parts = Pattern.compile("[-+]?P([-+]?\\d+D)?(T([-+]?\\d+H)?([-+]?\\d+M)?([-+]?\\d+\\.?\\d*S)?)?")
                .matcher(upper);
        if (!parts.matches() || upper.endsWith("P") || upper.endsWith("T")) {
            throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        }
        BigDecimal total = inSeconds(parts.group(1), 86_400)
                .add(inSeconds(parts.group(3), 3600))
                .add(inSeconds(parts.group(4), 60))
                .add(inSeconds(parts.group(5), 1));
        try {
            BigDecimal whole = new BigDecimal(total.toBigInteger());
            long nanos = total.subtract(whole).movePointRight(9).longValueExact();
            Duration size = Duration.ofSeconds(whole.longValueExact(), nanos);
            return upper.startsWith("-") ? size.negated() : size;
        } catch (ArithmeticException outOfRange) {
            throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0, outOfRange);
        }
    }

    /** A part ends with its unit's letter, and is null if it was left out. */
    private static BigDecimal inSeconds(@Nullable String part, int unit) {
        return part == null
                ? BigDecimal.ZERO
                : new BigDecimal(part.substring(0, part.length() - 1)).multiply(BigDecimal.valueOf(unit));
    }
}
