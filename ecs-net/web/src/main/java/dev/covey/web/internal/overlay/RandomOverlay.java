package dev.covey.web.internal.overlay;

/** The draws that {@code Random} specifies, where TeaVM has those of {@code RandomGenerator}. */
final class RandomOverlay {
    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        } else if (Integer.bitCount(bound) == 1) {
            return (int) (((long) next(31) * bound) >> 31);
        }
        long unbiased = (1L << 31) / bound * bound;
        int draw = next(31);
        while (draw >= unbiased) {
            draw = next(31);
        }
        return draw % bound;
    }

    native int next(int bits);
}
