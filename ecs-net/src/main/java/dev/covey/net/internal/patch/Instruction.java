package dev.covey.net.internal.patch;

/** Adds diff bytes to as many old bytes, copies extra bytes, and then moves in the old file. */
record Instruction(long diffLength, long extraLength, long seek) {
    static final int BYTES = 24;

    static Instruction read(byte[] bytes) {
        return new Instruction(
                SignMagnitude.read(bytes, 0), SignMagnitude.read(bytes, 8), SignMagnitude.read(bytes, 16));
    }

    void write(byte[] bytes) {
        SignMagnitude.write(diffLength, bytes, 0);
        SignMagnitude.write(extraLength, bytes, 8);
        SignMagnitude.write(seek, bytes, 16);
    }
}
