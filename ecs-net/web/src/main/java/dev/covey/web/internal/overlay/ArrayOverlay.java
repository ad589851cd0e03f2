package dev.covey.web.internal.overlay;

/** The JavaScript back end makes an array of primitives as one of nulls, which cannot be copied into. */
final class ArrayOverlay {
    private ArrayOverlay() {}

    public static Object newInstance(Class<?> element, int length) {
        if (element == boolean.class) {
            return new boolean[length];
        } else if (element == byte.class) {
            return new byte[length];
        } else if (element == short.class) {
            return new short[length];
        } else if (element == char.class) {
            return new char[length];
        } else if (element == int.class) {
            return new int[length];
        } else if (element == long.class) {
            return new long[length];
        } else if (element == float.class) {
            return new float[length];
        } else if (element == double.class) {
            return new double[length];
        }
        return originalNewInstance(element, length);
    }

    static native Object originalNewInstance(Class<?> element, int length);
}
