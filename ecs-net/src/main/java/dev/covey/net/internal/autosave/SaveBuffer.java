package dev.covey.net.internal.autosave;

import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.save.Saves;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects a save in pieces and joins them once. An array that doubled would need up to three times the save's size. */
public final class SaveBuffer extends OutputStream {
    /** The length of the longest array. */
    static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private final List<byte[]> pieces = new ArrayList<>();
    private long size;

    private SaveBuffer() {}

    public static byte[] bytesOf(Snapshot snapshot) {
        SaveBuffer buffer = new SaveBuffer();
        Saves.write(snapshot, buffer);
        if (buffer.size > MAX_BYTES) {
            throw new LimitException("The world is too large for an autosave: bytes=" + buffer.size + " limit="
                    + MAX_BYTES + ". Use Saves.write, or make some of its data transient.");
        }
        ByteBuffer save = ByteBuffer.allocate((int) buffer.size);
        buffer.pieces.forEach(save::put);
        return save.array();
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        pieces.add(Arrays.copyOfRange(bytes, offset, offset + length));
        size += length;
    }
}
