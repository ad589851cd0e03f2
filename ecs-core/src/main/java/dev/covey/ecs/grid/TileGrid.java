package dev.covey.ecs.grid;

import dev.covey.ecs.Resource;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.error.LimitException;
import java.util.Arrays;

/**
 * A large map of {@code int} tiles in layers, as a simulated resource. It is cut into chunks of 64 by 64 that snapshots
 * share until they are written, so a snapshot or digest costs only as much as has changed. Systems take it as
 * {@code Res<TileGrid>} or {@code ResMut<TileGrid>}.
 */
@Resource
@Shareable
@UseCodec(TileGridCodec.class)
@SuppressWarnings("exports") // Only the generated class beside this one needs the codec.
public final class TileGrid {
    /** How many tiles a grid can have over all layers, counting whole chunks. */
    public static final int MAX_TILES = 1 << 30;

    final Chunk[] chunks;
    private final int width;
    private final int height;
    private final int layers;
    private final int chunksAcross;
    private final int chunksPerLayer;

    /** Creates a grid with one layer, all 0. */
    public TileGrid(int width, int height) {
        this(width, height, 1);
    }

    /** Creates a grid that is all 0. Chunks take memory only once they are written. */
    public TileGrid(int width, int height, int layers) {
        chunks = new Chunk[chunkCount(width, height, layers)];
        Arrays.fill(chunks, Chunk.EMPTY);
        this.width = width;
        this.height = height;
        this.layers = layers;
        chunksAcross = (int) Chunk.covering(width);
        chunksPerLayer = chunks.length / layers;
    }

    /** Returns the number of tiles in a row. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the number of layers. */
    public int layers() {
        return layers;
    }

    /** Returns whether a position is on the grid. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns a tile of layer 0. */
    public int get(int x, int y) {
        return get(x, y, 0);
    }

    /** Returns a tile. */
    public int get(int x, int y, int layer) {
        return chunks[chunkAt(x, y, layer)].tiles[Chunk.offset(x, y)];
    }

    /** Sets a tile of layer 0. */
    public void set(int x, int y, int tile) {
        set(x, y, 0, tile);
    }

    /** Sets a tile. */
    public void set(int x, int y, int layer, int tile) {
        int index = chunkAt(x, y, layer);
        Chunk chunk = chunks[index];
        if (chunk.tiles[Chunk.offset(x, y)] != tile) {
            Chunk writable = chunk.writable();
            if (writable != chunk) {
                chunks[index] = writable;
            }
            writable.tiles[Chunk.offset(x, y)] = tile;
        }
    }

    static int chunkCount(int width, int height, int layers) {
        double tiles = (double) Chunk.covering(width) * Chunk.covering(height) * layers * Chunk.TILES;
        if (width < 1 || height < 1 || layers < 1 || tiles > MAX_TILES) {
            throw new LimitException("A tile grid has from 1 to " + MAX_TILES + " tiles: width=" + width + " height="
                    + height + " layers=" + layers + ".");
        }
        return (int) (tiles / Chunk.TILES);
    }

    private int chunkAt(int x, int y, int layer) {
        if (!contains(x, y) || layer < 0 || layer >= layers) {
            throw new IndexOutOfBoundsException("x=" + x + " y=" + y + " layer=" + layer + " is outside width=" + width
                    + " height=" + height + " layers=" + layers);
        }
        return layer * chunksPerLayer + (y >> Chunk.SIDE_BITS) * chunksAcross + (x >> Chunk.SIDE_BITS);
    }
}
