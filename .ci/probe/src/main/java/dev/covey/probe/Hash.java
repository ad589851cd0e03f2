package dev.covey.probe;

/** Folds numbers into 64 bits. A change to any one of them changes the result. */
final class Hash {
    private long state = 1;

    Hash add(long value) {
        state = Long.rotateLeft(state ^ value, 29) * 0x9E3779B97F4A7C15L;
        return this;
    }

    Hash addDouble(double value) {
        return add(Double.doubleToLongBits(value));
    }

    Hash addFloat(float value) {
        return add(Float.floatToIntBits(value));
    }

    Hash addBytes(byte[] bytes) {
        for (byte value : bytes) {
            add(value);
        }
        return this;
    }

    long value() {
        return state;
    }
}
