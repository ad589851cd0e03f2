package dev.covey.net.internal.protocol;

/** The shape of the inputs in a client's datagram: every tick that the server has not acknowledged, oldest first. */
public final class InputBatch {
    /** How many ticks one datagram holds at most. */
    public static final int MAX_TICKS = 64;

    /** How many input types one client can give. */
    public static final int MAX_TYPES = 16;

    /** How long the last input holds while no other arrives. */
    public static final long MAX_SILENCE_NANOS = 400_000_000;

    /** The order of the Golomb code of the first tick. */
    public static final int TICK_ORDER = 14;

    private InputBatch() {}
}
