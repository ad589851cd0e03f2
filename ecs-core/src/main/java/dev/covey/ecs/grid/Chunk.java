package dev.covey.ecs.grid;

import dev.covey.ecs.internal.base.Hasher;
import java.util.Arrays;

/** A square of tiles that remembers its hash, and is never written again once two grids hold it. */
final class Chunk {
    static final int SIDE_BITS = 6;
    static final int TILES = 1 << (2 * SIDE_BITS);
    static final Chunk EMPTY = new Chunk(new int[TILES]).share();

    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;

    final int[] tiles;
    private boolean shared;
    private boolean hashed;
    private long hash;

    static {
        EMPTY.hash(); // Apps on different threads share it, so it must not be written later.
    }

    Chunk(int[] tiles) {
        this.tiles = tiles;
    }

    static long covering(int tileCount) {
        return ((long) tileCount + SIDE_MASK) >> SIDE_BITS;
    }

    static int offset(int x, int y) {
        return ((y & SIDE_MASK) << SIDE_BITS) | (x & SIDE_MASK);
    }

    Chunk share() {
        shared = true;
        return this;
    }

    Chunk writable() {
        hashed &= shared;
        return shared ? new Chunk(tiles.clone()) : this;
    }

    boolean isEmpty() {
        return Arrays.equals(tiles, EMPTY.tiles);
    }

    synchronized long hash() {
        if (!hashed) {
            Hasher hasher = new Hasher();
            for (int i = 0; i < TILES; i += 2) {
                hasher.add(((long) tiles[i] << Integer.SIZE) | Integer.toUnsignedLong(tiles[i + 1]));
            }
            hash = hasher.value();
            hashed = true;
        }
        return hash;
    }
}
