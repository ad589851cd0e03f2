package dev.covey.web.internal.jdk;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;

/** Reads a decimal number as the nearest double or float, which the browser does exactly. */
public final class DecimalText {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(NaN|Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)");

    private DecimalText() {}

    public static double toDouble(String text) {
        if (!NUMBER.matcher(text.trim()).matches()) {
            throw new NumberFormatException("For input string: \"" + text + "\"");
        }
        return parse(text.trim());
    }

    /** Rounding twice goes wrong only if the double is exactly between two floats, and the digits then decide. */
    public static float toFloat(String text) {
        double wide = toDouble(text);
        float below = (float) Math.nextDown(wide);
        float above = (float) Math.nextUp(wide);
        if (wide == 0 || wide != ((double) below + above) / 2 || below == above) {
            return (float) wide;
        }
        int side = new BigDecimal(text.trim().replaceAll("[fFdD]", "")).compareTo(new BigDecimal(wide));
        return side < 0 ? below : side > 0 ? above : (float) wide;
    }

    @JSBody(params = "text", script = "return parseFloat(text);")
    private static native double parse(String text);
}
