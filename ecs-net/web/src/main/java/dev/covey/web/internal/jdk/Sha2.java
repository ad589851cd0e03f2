package dev.covey.web.internal.jdk;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * SHA-256 and SHA-512, after FIPS 180-4. They differ only in the size of a word, the rounds and the rotations. A word is
 * kept in the upper bits of a long, so that sums wrap as they should for either size.
 */
final class Sha2 {
    private static final int STATE_WORDS = 8;
    private static final int BLOCK_WORDS = 16;
    private static final long[] INITIAL_STATE = fractionsOfRoots(2, STATE_WORDS);
    private static final long[] ROUND_CONSTANTS = fractionsOfRoots(3, 80);

    static final Sha2 SHA_256 =
            new Sha2(4, 64, new Turns(7, 18, 3), new Turns(17, 19, 10), new Turns(2, 13, 22), new Turns(6, 11, 25));
    static final Sha2 SHA_512 =
            new Sha2(8, 80, new Turns(1, 8, 7), new Turns(19, 61, 6), new Turns(28, 34, 39), new Turns(14, 18, 41));

    /** The distances of one of the standard's four sigma functions. */
    private record Turns(int first, int second, int third) {}

    private final int wordBytes;
    private final long mask;
    private final int rounds;
    private final Turns smallSigma0;
    private final Turns smallSigma1;
    private final Turns bigSigma0;
    private final Turns bigSigma1;

    private Sha2(int wordBytes, int rounds, Turns smallSigma0, Turns smallSigma1, Turns bigSigma0, Turns bigSigma1) {
        this.wordBytes = wordBytes;
        this.mask = -1L << (Long.SIZE - wordBytes * Byte.SIZE);
        this.rounds = rounds;
        this.smallSigma0 = smallSigma0;
        this.smallSigma1 = smallSigma1;
        this.bigSigma0 = bigSigma0;
        this.bigSigma1 = bigSigma1;
    }

    byte[] hash(byte[] message) {
        byte[] padded = pad(message);
        long[] state = new long[STATE_WORDS];
        Arrays.setAll(state, i -> INITIAL_STATE[i] & mask);
        long[] schedule = new long[rounds];
        for (int at = 0; at < padded.length; at += BLOCK_WORDS * wordBytes) {
            expand(padded, at, schedule);
            compress(schedule, state);
        }
        byte[] hash = new byte[STATE_WORDS * wordBytes];
        for (int i = 0; i < hash.length; i++) {
            hash[i] = (byte) (state[i / wordBytes] >>> shiftOf(i));
        }
        return hash;
    }

    // A set bit, zeros, and the message's length in bits as the last two words.
    private byte[] pad(byte[] message) {
        int blockBytes = BLOCK_WORDS * wordBytes;
        byte[] padded = Arrays.copyOf(message, ((message.length + 2 * wordBytes) / blockBytes + 1) * blockBytes);
        padded[message.length] = (byte) 0x80;
        for (int i = 0; i < Long.BYTES; i++) {
            padded[padded.length - 1 - i] = (byte) (((long) message.length * Byte.SIZE) >>> (i * Byte.SIZE));
        }
        return padded;
    }

    private void expand(byte[] padded, int at, long[] schedule) {
        Arrays.fill(schedule, 0);
        for (int i = 0; i < BLOCK_WORDS * wordBytes; i++) {
            schedule[i / wordBytes] |= (padded[at + i] & 0xFFL) << shiftOf(i);
        }
        for (int i = BLOCK_WORDS; i < rounds; i++) {
            schedule[i] = smallSigma(schedule[i - 2], smallSigma1)
                    + schedule[i - 7]
                    + smallSigma(schedule[i - 15], smallSigma0)
                    + schedule[i - 16];
        }
    }

    private void compress(long[] schedule, long[] state) {
        long[] work = state.clone();
        for (int i = 0; i < rounds; i++) {
            long choice = (work[4] & work[5]) ^ (~work[4] & work[6]);
            long majority = (work[0] & work[1]) ^ (work[0] & work[2]) ^ (work[1] & work[2]);
            long first = work[7] + bigSigma(work[4], bigSigma1) + choice + (ROUND_CONSTANTS[i] & mask) + schedule[i];
            long second = bigSigma(work[0], bigSigma0) + majority;
            System.arraycopy(work, 0, work, 1, STATE_WORDS - 1);
            work[4] += first;
            work[0] = first + second;
        }
        Arrays.setAll(state, i -> state[i] + work[i]);
    }

    private long smallSigma(long word, Turns turns) {
        return rotate(word, turns.first()) ^ rotate(word, turns.second()) ^ ((word >>> turns.third()) & mask);
    }

    private long bigSigma(long word, Turns turns) {
        return rotate(word, turns.first()) ^ rotate(word, turns.second()) ^ rotate(word, turns.third());
    }

    private long rotate(long word, int distance) {
        return ((word >>> distance) | (word << (wordBytes * Byte.SIZE - distance))) & mask;
    }

    private int shiftOf(int byteIndex) {
        return Long.SIZE - Byte.SIZE * (byteIndex % wordBytes + 1);
    }

    /** Returns the first 64 bits after the point of a root of each of the first primes, which is how the constants are defined. */
    private static long[] fractionsOfRoots(int degree, int count) {
        long[] fractions = new long[count];
        int prime = 1;
        for (int i = 0; i < count; i++) {
            prime = nextPrime(prime);
            BigInteger scaled = BigInteger.valueOf(prime).shiftLeft(degree * Long.SIZE);
            BigInteger root = BigInteger.ZERO;
            for (int bit = scaled.bitLength() / degree; bit >= 0; bit--) {
                BigInteger larger = root.setBit(bit);
                root = larger.pow(degree).compareTo(scaled) <= 0 ? larger : root;
            }
            fractions[i] = root.longValue();
        }
        return fractions;
    }

    private static int nextPrime(int after) {
        int candidate = after + 1;
        for (int factor = 2; factor * factor <= candidate; factor++) {
            if (candidate % factor == 0) {
                return nextPrime(candidate);
            }
        }
        return candidate;
    }
}
