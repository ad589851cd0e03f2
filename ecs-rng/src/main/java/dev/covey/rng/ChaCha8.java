package dev.covey.rng;

import dev.covey.ecs.platform.Intrinsics;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ChaCha stream cipher at 8 rounds, as a generator. It is secure only if its 40 seed bytes are secret and random.
 * Its state is never shown.
 */
public final class ChaCha8 implements SecureRng {
    /** The length of a seed: 32 bytes of key, then 8 of nonce. */
    public static final int SEED_BYTES = 40;

    /** The seed as little-endian words, followed by the position in the stream. */
    static final int STATE_WORDS = 6;

    static final int POSITION = 5;

    private static final long NO_BLOCK = -1;

    private final long[] state = new long[STATE_WORDS];

    // A cache that follows from the state. It is made on the first draw, as many generators are only ever stored.
    private byte @Nullable [] block;
    private long cachedBlock = NO_BLOCK;

    /** Creates a generator from {@link #SEED_BYTES} bytes. */
    public ChaCha8(byte[] seed) {
        reseed(seed);
    }

    ChaCha8() {}

    /** Starts the stream of another seed. */
    public void reseed(byte[] seed) {
        if (seed.length != SEED_BYTES) {
            throw new IllegalArgumentException(
                    "A ChaCha8 seed has " + SEED_BYTES + " bytes, but length=" + seed.length);
        }
        for (int word = 0; word < POSITION; word++) {
            word(word, Intrinsics.getLongLe(seed, word * Long.BYTES));
        }
        word(POSITION, 0);
    }

    /** Returns a new generator whose seed is drawn from this one. */
    public ChaCha8 fork() {
        return seededFrom(this);
    }

    /** Returns an independent generator with the same future. */
    public ChaCha8 copy() {
        ChaCha8 copy = new ChaCha8();
        System.arraycopy(state, 0, copy.state, 0, STATE_WORDS);
        return copy;
    }

    @Override
    public int nextInt() {
        int offset = offset();
        if (offset > ChaChaBlock.BYTES - Integer.BYTES) {
            return (int) acrossBlocks(Integer.BYTES);
        }
        return Intrinsics.getIntLe(take(Integer.BYTES), offset);
    }

    @Override
    public long nextLong() {
        int offset = offset();
        if (offset > ChaChaBlock.BYTES - Long.BYTES) {
            return acrossBlocks(Long.BYTES);
        }
        return Intrinsics.getLongLe(take(Long.BYTES), offset);
    }

    @Override
    public boolean nextBoolean() {
        return (acrossBlocks(1) & 1) == 0;
    }

    @Override
    public void nextBytes(byte[] out) {
        int filled = 0;
        while (filled < out.length) {
            int offset = offset();
            int count = Math.min(ChaChaBlock.BYTES - offset, out.length - filled);
            if (count == ChaChaBlock.BYTES) {
                ChaChaBlock.write(state, state[POSITION] >>> 6, out, filled);
                state[POSITION] += count;
            } else {
                System.arraycopy(take(count), offset, out, filled, count);
            }
            filled += count;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChaCha8 generator && Arrays.equals(state, generator.state);
    }

    /** Returns a hash of the position alone, because a hash code finds its way into logs. */
    @Override
    public int hashCode() {
        return Long.hashCode(state[POSITION]);
    }

    @Override
    public String toString() {
        return "ChaCha8[secret]";
    }

    static ChaCha8 seededFrom(SecureRng source) {
        byte[] seed = new byte[SEED_BYTES];
        source.nextBytes(seed);
        return new ChaCha8(seed);
    }

    /** Returns the generator for a key. Its seed is a hash of the whole state, so neither stream gives the other away. */
    ChaCha8 derive(long key) {
        ByteBuffer message = ByteBuffer.allocate((STATE_WORDS + 1) * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        message.asLongBuffer().put(state).put(key);
        try {
            return new ChaCha8(
                    Arrays.copyOf(MessageDigest.getInstance("SHA-512").digest(message.array()), SEED_BYTES));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This JVM has no SHA-512, which copying a ChaCha8 needs.", e);
        }
    }

    long word(int index) {
        return state[index];
    }

    void word(int index, long value) {
        if (index != POSITION && state[index] != value) {
            cachedBlock = NO_BLOCK;
        }
        state[index] = value;
    }

    private int offset() {
        return (int) state[POSITION] & (ChaChaBlock.BYTES - 1);
    }

    /** Advances within the present block, and returns that block. */
    private byte[] take(int count) {
        byte[] bytes = block;
        if (bytes == null) {
            bytes = new byte[ChaChaBlock.BYTES];
            block = bytes;
        }
        long counter = state[POSITION] >>> 6;
        if (cachedBlock != counter) {
            ChaChaBlock.write(state, counter, bytes, 0);
            cachedBlock = counter;
        }
        state[POSITION] += count;
        return bytes;
    }

    private long acrossBlocks(int count) {
        long value = 0;
        for (int i = 0; i < count; i++) {
            int offset = offset();
            value |= (take(1)[offset] & 0xFFL) << (Byte.SIZE * i);
        }
        return value;
    }
}
