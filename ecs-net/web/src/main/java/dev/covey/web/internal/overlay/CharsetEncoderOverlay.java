package dev.covey.web.internal.overlay;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** TeaVM loses the replacement for a text's last unit if the rest has filled its buffer. */
final class CharsetEncoderOverlay {
    public ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
        if (!in.hasRemaining()) {
            return ByteBuffer.allocate(0);
        }
        reset();
        ByteBuffer out = ByteBuffer.allocate(in.remaining());
        CoderResult result = encode(in, out, true);
        while (result.isOverflow()) {
            out = allocateMore(out);
            result = encode(in, out, true);
        }
        if (result.isError()) {
            result.throwException();
        }
        while (flush(out).isOverflow()) {
            out = allocateMore(out);
        }
        return out.flip();
    }

    native CoderResult encode(CharBuffer in, ByteBuffer out, boolean endOfInput);

    native CoderResult flush(ByteBuffer out);

    native CharsetEncoder reset();

    native ByteBuffer allocateMore(ByteBuffer full);
}
