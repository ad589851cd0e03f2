package dev.covey.net.patch;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;

/** Seeded pairs of files. */
record Samples(byte[] old, byte[] updated) {
    /** An old file of few or many symbols, and a new one of its moved, altered and fresh parts. */
    static Samples related(long seed, int length) {
        Random random = new Random(seed);
        int alphabet = 1 << Math.floorMod(seed + 3, 9);
        byte[] old = noise(random, length, alphabet);
        ByteArrayOutputStream updated = new ByteArrayOutputStream();
        while (updated.size() < length) {
            int from = random.nextInt(length);
            byte[] part =
                    Arrays.copyOfRange(old, from, from + 1 + random.nextInt(Math.min(length - from, length / 4 + 1)));
            for (int edits = random.nextInt(part.length / 20 + 2); edits > 0; edits--) {
                part[random.nextInt(part.length)]++;
            }
            updated.writeBytes(part);
            updated.writeBytes(noise(random, random.nextInt(30), 256));
        }
        return new Samples(old, updated.toByteArray());
    }

    static byte[] noise(Random random, int length, int alphabet) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (random.nextInt(alphabet) * 255 / Math.max(1, alphabet - 1));
        }
        return bytes;
    }

    static PatchException refusal(Runnable call) {
        try {
            call.run();
        } catch (PatchException refusal) {
            return refusal;
        }
        throw new AssertionError("The call was not refused");
    }
}
