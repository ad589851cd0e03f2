package dev.covey.web.internal.overlay;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** TeaVM's writer has nowhere to keep the first half of a surrogate pair until the next write. */
@SuppressWarnings("NullAway.Init") // The writer's own constructors set its fields.
final class OutputStreamWriterOverlay {
    OutputStream out;
    CharsetEncoder encoder;
    byte[] bufferData;
    ByteBuffer buffer;
    boolean closed;

    /** The high surrogate with which the last write ended, or 0. */
    char unpaired;

    public void write(char[] units, int offset, int count) throws IOException {
        checkStatus();
        encode(CharBuffer.wrap(units, offset, count), false);
    }

    public void close() throws IOException {
        if (!closed) {
            encode(CharBuffer.allocate(0), true);
        }
        originalClose();
    }

    private void encode(CharBuffer units, boolean isLast) throws IOException {
        CharBuffer in = unpaired == 0
                ? units
                : CharBuffer.allocate(1 + units.remaining())
                        .put(unpaired)
                        .put(units)
                        .flip();
        CoderResult result = encoder.encode(in, buffer, isLast);
        while (result.isOverflow()) {
            out.write(bufferData, 0, buffer.position());
            buffer.clear();
            result = encoder.encode(in, buffer, isLast);
        }
        unpaired = 0;
        if (result.isError()) {
            result.throwException();
        } else if (in.hasRemaining()) {
            unpaired = in.get();
        }
    }

    native void originalClose() throws IOException;

    native void checkStatus() throws IOException;
}
