package dev.covey.net.patch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.LongStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Patches put together by hand, with none of the code under test. */
final class Forged {
    private Forged() {}

    static byte[] patch(long newLength, byte[] control, byte[] diff, byte[] extra) {
        return ByteBuffer.allocate(32 + control.length + diff.length + extra.length)
                .put("BSDIFF40".getBytes(StandardCharsets.US_ASCII))
                .put(numbers(control.length, diff.length, newLength))
                .put(control)
                .put(diff)
                .put(extra)
                .array();
    }

    static byte[] withHeaderNumber(byte[] patch, int offset, long value) {
        return ByteBuffer.wrap(patch.clone()).put(offset, numbers(value)).array();
    }

    static byte[] control(long... triples) {
        return compressed(numbers(triples), 1);
    }

    static byte[] block(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return compressed(bytes, 1);
    }

    static byte[] zeros(int mebibytes) {
        return compressed(new byte[1 << 20], mebibytes);
    }

    private static byte[] numbers(long... values) {
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        LongStream.of(values).forEach(value -> bytes.putLong(Math.abs(value) | (value & Long.MIN_VALUE)));
        return bytes.array();
    }

    static byte[] compressed(byte[] bytes, int times) {
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        try (OutputStream out = new BZip2CompressorOutputStream(block, 1)) {
            for (int i = 0; i < times; i++) {
                out.write(bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return block.toByteArray();
    }
}
