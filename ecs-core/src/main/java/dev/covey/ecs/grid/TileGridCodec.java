package dev.covey.ecs.grid;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.internal.base.Hasher;
import java.util.Arrays;

/** Writes, copies and hashes a tile grid chunk by chunk. */
final class TileGridCodec implements Codec<TileGrid> {
    @Override
    public void write(TileGrid grid, ByteWriter out) {
        out.writeInt(grid.width());
        out.writeInt(grid.height());
        out.writeInt(grid.layers());
        for (Chunk chunk : grid.chunks) {
            boolean hasTiles = !chunk.isEmpty();
            out.writeBoolean(hasTiles);
            for (int i = 0; hasTiles && i < Chunk.TILES; i++) {
                out.writeSigned(chunk.tiles[i]);
            }
        }
    }

    @Override
    public TileGrid read(ByteReader in) {
        TileGrid grid = new TileGrid(in.readInt(), in.readInt(), in.readInt());
        for (int index = 0; index < grid.chunks.length; index++) {
            if (in.readBoolean()) {
                int[] tiles = new int[Chunk.TILES];
                Arrays.setAll(tiles, unused -> (int) in.readSigned());
                grid.chunks[index] = new Chunk(tiles);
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
        for (Chunk chunk : grid.chunks) {
            hash.add(chunk.hash());
        }
        return hash.value();
    }
}
