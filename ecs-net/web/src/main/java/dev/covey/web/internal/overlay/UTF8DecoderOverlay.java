package dev.covey.web.internal.overlay;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;

/** TeaVM accepts overlong forms and points beyond Unicode, and replaces other runs of bad bytes than Java does. */
final class UTF8DecoderOverlay {
    CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int at = in.position();
            int first = in.get(at) & 0xFF;
            if (first >= 0x80 && (first < 0xC2 || first > 0xF4)) {
                return CoderResult.malformedForLength(1);
            }
            int length = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
            int point = first & (0xFF >> length);
            for (int i = 1; i < length; i++) {
                if (i == in.remaining()) {
                    return CoderResult.UNDERFLOW;
                }
                int next = in.get(at + i) & 0xFF;
                if ((next & 0xC0) != 0x80 || (i == 1 && isOutOfRange(first, next))) {
                    return CoderResult.malformedForLength(i);
                }
                point = (point << 6) | (next & 0x3F);
            }
            if (length == 3 && Character.isSurrogate((char) point)) {
                return CoderResult.malformedForLength(length);
            } else if (out.remaining() < Character.charCount(point)) {
                return CoderResult.OVERFLOW;
            } else if (Character.isBmpCodePoint(point)) {
                out.put((char) point);
            } else {
                out.put(Character.highSurrogate(point)).put(Character.lowSurrogate(point));
            }
            in.position(at + length);
        }
        return CoderResult.UNDERFLOW;
    }

    /** Returns whether two bytes start a point that fewer could hold, or one that is too large. */
    private static boolean isOutOfRange(int first, int second) {
        return (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90) || (first == 0xF4 && second > 0x8F);
    }
}
