package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.DecimalText;

/** TeaVM's own reading or printing of a number can be wrong in the last bit. */
final class FloatOverlay {
    private FloatOverlay() {}

    public static float parseFloat(String text) {
        return DecimalText.toFloat(text);
    }

    public static String toString(float value) {
        String brief = originalToString(value);
        return Float.compare(parseFloat(brief), value) == 0 ? brief : Double.toString(value);
    }

    static native String originalToString(float value);
}
