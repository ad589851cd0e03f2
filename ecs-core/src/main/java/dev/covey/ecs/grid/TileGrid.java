package dev.covey.ecs.grid;

import dev.covey.ecs.Resource;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Hasher;
import dev.covey.ecs.internal.grid.TileChunk;
import dev.covey.ecs.spi.TrackedResource;
import java.util.Arrays;

/**
 * A large map of {@code int} tiles in layers, as a simulated resource. It is cut into chunks of 64 by 64 that snapshots
 * share until they are written, so a snapshot or digest costs only as much as has changed. Systems take it as
 * {@code Res<TileGrid>} or {@code ResMut<TileGrid>}.
 *
 * <pre>{@code
 * app.insertResource(new TileGrid(256, 128, 2)); // Width, height and layers.
 * TileGrid map = app.world().resource(TileGrid.class); // A system takes ResMut<TileGrid>.
 * map.set(10, 20, 1, 7); // x, y, layer and tile.
 * int tile = map.get(10, 20, 1);
 * }</pre>
 */
@Resource
@Shareable
@UseCodec(TileGrid.ChunkCodec.class)
@SuppressWarnings("exports") // Only the generated class beside this one needs the codec.
public final class TileGrid extends TrackedResource {
    /** How many tiles a grid can have over all layers, counting whole chunks. */
    public static final int MAX_TILES = 1 << 30;

    final TileChunk[] chunks;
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
        chunks = new TileChunk[chunkCount(width, height, layers)];
        Arrays.fill(chunks, TileChunk.EMPTY);
        this.width = width;
        this.height = height;
        this.layers = layers;
        chunksAcross = (int) TileChunk.covering(width);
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
        return chunks[chunkAt(x, y, layer)].tiles[TileChunk.offset(x, y)];
    }

    /** Sets a tile of layer 0. */
    public void set(int x, int y, int tile) {
        set(x, y, 0, tile);
    }

    /** Sets a tile. */
    public void set(int x, int y, int layer, int tile) {
        int index = chunkAt(x, y, layer);
        TileChunk chunk = chunks[index];
        if (chunk.tiles[TileChunk.offset(x, y)] != tile) {
            beforeWrite();
            TileChunk writable = chunk.writable();
            if (writable != chunk) {
                chunks[index] = writable;
            }
            writable.tiles[TileChunk.offset(x, y)] = tile;
        }
    }

    static int chunkCount(int width, int height, int layers) {
        double tiles = (double) TileChunk.covering(width) * TileChunk.covering(height) * layers * TileChunk.TILES;
        if (width < 1 || height < 1 || layers < 1 || tiles > MAX_TILES) {
            throw new LimitException("A tile grid has from 1 to " + MAX_TILES + " tiles: width=" + width + " height="
                    + height + " layers=" + layers + ".");
        }
        return (int) (tiles / TileChunk.TILES);
    }

    private int chunkAt(int x, int y, int layer) {
        if (!contains(x, y) || layer < 0 || layer >= layers) {
            throw new IndexOutOfBoundsException("x=" + x + " y=" + y + " layer=" + layer + " is outside width=" + width
                    + " height=" + height + " layers=" + layers);
        }
        return layer * chunksPerLayer + (y >> TileChunk.SIDE_BITS) * chunksAcross + (x >> TileChunk.SIDE_BITS);
    }

    /** Writes, copies and hashes a tile grid chunk by chunk. */
    static final class ChunkCodec implements Codec<TileGrid> {
        @Override
        public void write(TileGrid grid, ByteWriter out) {
            out.writeInt(grid.width());
            out.writeInt(grid.height());
            out.writeInt(grid.layers());
            for (TileChunk chunk : grid.chunks) {
                boolean hasTiles = !chunk.isEmpty();
                out.writeBoolean(hasTiles);
                for (int i = 0; hasTiles && i < TileChunk.TILES; i++) {
                    out.writeSigned(chunk.tiles[i]);
                }
            }
        }

        @Override
        public TileGrid read(ByteReader in) {
            TileGrid grid = new TileGrid(in.readInt(), in.readInt(), in.readInt());
            for (int index = 0; index < grid.chunks.length; index++) {
                if (in.readBoolean()) {
                    int[] tiles = new int[TileChunk.TILES];
                    Arrays.setAll(tiles, unused -> (int) in.readSigned());
                    grid.chunks[index] = new TileChunk(tiles);
                }
            }
            return grid;
        }

        @Override
        public TileGrid copy(TileGrid grid) {
            TileGrid copy = new TileGrid(grid.width(), grid.height(), grid.layers());
            Arrays.setAll(copy.chunks, index -> grid.chunks[index].share());
            return copy;
        }

        @Override
        public long digest(TileGrid grid) {
            Hasher hash = new Hasher().add(grid.width()).add(grid.height());
            for (TileChunk chunk : grid.chunks) {
                hash.add(chunk.hash());
            }
            return hash.value();
        }
    }
}
