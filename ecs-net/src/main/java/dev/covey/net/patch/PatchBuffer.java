package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Stage;
import java.io.OutputStream;
import java.util.Arrays;

/** Collects a patch, and refuses the first byte over its limit. */
final class PatchBuffer extends OutputStream {
    private final Meter room;
    private byte[] bytes;
    private int size;

    /** Leaves room for the header. */
    PatchBuffer(Meter room) {
        this.room = room;
        room.reserve(Header.BYTES, Stage.COMPRESS);
        bytes = new byte[Header.BYTES];
        size = Header.BYTES;
    }

    @Override
    public void write(int value) {
        room.reserve(1, Stage.COMPRESS);
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, size + 1 + (int) Math.min(size / 2, room.left()));
        }
        bytes[size++] = (byte) value;
    }

    @Override
    public void write(byte[] values, int offset, int length) {
        for (int i = 0; i < length; i++) {
            write(values[offset + i]);
        }
    }

    int size() {
        return size;
    }

    byte[] finish(Header header) {
        header.write(bytes);
        return Arrays.copyOf(bytes, size);
    }
}
