package dev.covey.web.internal.overlay;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;

/** TeaVM drops a high surrogate at the end of its buffer, and miscounts after a lone low one. */
final class UTF8EncoderOverlay {
    CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        while (in.hasRemaining()) {
            int at = in.position();
            char unit = in.get(at);
            int point = unit;
            if (Character.isHighSurrogate(unit) && in.remaining() == 1) {
                return CoderResult.UNDERFLOW;
            } else if (Character.isHighSurrogate(unit) && Character.isLowSurrogate(in.get(at + 1))) {
                point = Character.toCodePoint(unit, in.get(at + 1));
            } else if (Character.isSurrogate(unit)) {
                return CoderResult.malformedForLength(1);
            }
            int length = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
            if (out.remaining() < length) {
                return CoderResult.OVERFLOW;
            }
            // The first byte of several starts with a one for each, and each of the others carries six bits.
            int marks = length == 1 ? 0 : 0xFF00 >> length;
            out.put((byte) (marks | (point >> (6 * (length - 1)))));
            for (int left = length - 2; left >= 0; left--) {
                out.put((byte) (0x80 | ((point >> (6 * left)) & 0x3F)));
            }
            in.position(at + Character.charCount(point));
        }
        return CoderResult.UNDERFLOW;
    }
}
