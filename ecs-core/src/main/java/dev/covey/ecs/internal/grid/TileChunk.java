package dev.covey.ecs.internal.grid;

import dev.covey.ecs.internal.base.Hasher;
import java.util.Arrays;

/** A square of tiles that remembers its hash, and is never written again once two grids hold it. */
public final class TileChunk {
    public static final int SIDE_BITS = 6;
    public static final int TILES = 1 << (2 * SIDE_BITS);
    public static final TileChunk EMPTY = new TileChunk(new int[TILES]).share();

    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;

    public final int[] tiles;
    private boolean shared;
    private boolean hashed;
    private long hash;

    static {
        EMPTY.hash(); // Apps on different threads share it, so it must not be written later.
    }

    public TileChunk(int[] tiles) {
        this.tiles = tiles;
    }

    public static long covering(int tileCount) {
        return ((long) tileCount + SIDE_MASK) >> SIDE_BITS;
    }

    public static int offset(int x, int y) {
        return ((y & SIDE_MASK) << SIDE_BITS) | (x & SIDE_MASK);
    }

    public TileChunk share() {
        shared = true;
        return this;
    }

    public TileChunk writable() {
        hashed &= shared;
        return shared ? new TileChunk(tiles.clone()) : this;
    }

    public boolean isEmpty() {
        return Arrays.equals(tiles, EMPTY.tiles);
    }

    public synchronized long hash() {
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
