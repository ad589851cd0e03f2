package dev.covey.web.internal.overlay;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** TeaVM loses the replacement for bytes that are cut short if the rest has nearly filled its buffer. */
final class CharsetDecoderOverlay {
    public CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
        reset();
        CharBuffer out = CharBuffer.allocate(in.remaining());
        CoderResult result = decode(in, out, true);
        while (result.isOverflow()) {
            out = expand(out);
            result = decode(in, out, true);
        }
        if (result.isError()) {
            result.throwException();
        }
        flush(out);
        return out.flip();
    }

    native CoderResult decode(ByteBuffer in, CharBuffer out, boolean endOfInput);

    native CoderResult flush(CharBuffer out);

    native CharsetDecoder reset();

    native CharBuffer expand(CharBuffer full);
}
