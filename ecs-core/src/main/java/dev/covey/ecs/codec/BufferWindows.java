package dev.covey.ecs.codec;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Cuts windows from buffers. Android 8 has the methods that move a position only on {@code Buffer}, hence the casts. */
final class BufferWindows {
    private BufferWindows() {}

    /** Moves past the next {@code length} bytes, and returns a little-endian buffer that shares them. */
    static ByteBuffer next(ByteBuffer buffer, int length) {
        ByteBuffer window = buffer.slice();
        ((Buffer) window).limit(length);
        ((Buffer) buffer).position(buffer.position() + length);
        return window.order(ByteOrder.LITTLE_ENDIAN);
    }
}
