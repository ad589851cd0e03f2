package dev.covey.web.internal.overlay;

import dev.covey.web.internal.jdk.DecimalText;

/** TeaVM's own reading of a number can be wrong in the last bit. */
final class DoubleOverlay {
    private DoubleOverlay() {}

    public static double parseDouble(String text) {
        return DecimalText.toDouble(text);
    }
}
