package dev.covey.definitions.internal.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPrinter.Literal;
import dev.covey.ecs.reflect.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of primitives and strings. */
final class Scalars {
    private static final int MAX_NUMBER_CHARS = 1100; // The exact decimal of any double.
    private static final int MAX_WHOLE_DIGITS = 19;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d{1,6})?");
    private static final Pattern HEXADECIMAL = Pattern.compile("[-+]?0[xX]\\p{XDigit}{1,16}");

    private Scalars() {}

    /** Returns the value, or null if the text is not {@linkplain #wanted what the type wants}. */
    static @Nullable Object parse(Kind kind, TextNode.Scalar word) {
        String text = word.text();
        return switch (kind) {
            case STRING -> text;
            case CHAR -> text.length() == 1 ? (Object) text.charAt(0) : null;
            case BOOLEAN -> word.truth();
            default ->
                text.length() > MAX_NUMBER_CHARS
                        ? null
                        : parseNumber(kind, text.trim().replace("_", ""));
        };
    }

    static String wanted(Kind kind) {
        return switch (kind) {
            case STRING -> "text";
            case CHAR -> "one character";
            case BOOLEAN -> "true or false";
            case FLOAT -> "a number such as 1.5, up to 3.4e38";
            case DOUBLE -> "a number such as 1.5, up to 1.7e308";
            default -> "a whole number from " + ~largest(kind) + " to " + largest(kind);
        };
    }

    static long largest(Kind whole) {
        return switch (whole) {
            case BYTE -> Byte.MAX_VALUE;
            case SHORT -> Short.MAX_VALUE;
            case INT -> Integer.MAX_VALUE;
            default -> Long.MAX_VALUE;
        };
    }

    /** Returns a string or a literal. The digits are Jackson's, because the JDK's differ between its versions and are in the digest. */
    static Object format(Object value) {
        if (value instanceof Float number) {
            return Float.isFinite(number) ? new Literal(NumberOutput.toString(number, true)) : number.toString();
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? new Literal(NumberOutput.toString(number, true)) : number.toString();
        }
        return value instanceof String || value instanceof Character ? value.toString() : new Literal(value.toString());
    }

    private static @Nullable Object parseNumber(Kind kind, String text) {
        if (kind != Kind.FLOAT && kind != Kind.DOUBLE) {
            return parseWhole(kind, text);
        }
        boolean digits = DECIMAL.matcher(text).matches();
        String java = digits ? text : nonFinite(text);
        if (java == null) {
            return null;
        }
        Number number = kind == Kind.FLOAT ? (Number) Float.valueOf(java) : (Number) Double.valueOf(java);
        return digits && Double.isInfinite(number.doubleValue()) ? null : number;
    }

    private static @Nullable String nonFinite(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan", ".nan" -> "NaN";
            case "infinity", "+infinity", ".inf", "+.inf" -> "Infinity";
            case "-infinity", "-.inf" -> "-Infinity";
            default -> null;
        };
    }

    private static @Nullable Object parseWhole(Kind kind, String text) {
        BigInteger exact = exactWhole(text);
        if (exact == null || exact.bitLength() > Long.bitCount(largest(kind))) {
            return null;
        }
        return switch (kind) {
            case BYTE -> (Object) exact.byteValue();
            case SHORT -> (Object) exact.shortValue();
            case INT -> (Object) exact.intValue();
            default -> (Object) exact.longValue();
        };
    }

    private static @Nullable BigInteger exactWhole(String text) {
        if (!DECIMAL.matcher(text).matches()) {
            return HEXADECIMAL.matcher(text).matches() ? new BigInteger(text.replaceFirst("0[xX]", ""), 16) : null;
        }
        BigDecimal number = new BigDecimal(text).stripTrailingZeros();
        return number.scale() > 0 || number.precision() - number.scale() > MAX_WHOLE_DIGITS
                ? null
                : number.toBigInteger();
    }
}
