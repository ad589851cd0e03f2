package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Decompresses one block of a patch, no further than it is asked to. */
final class BlockReader {
    private final InputStream in;
    private final Field block;
    private final Stage stage;
    private long delivered;

    BlockReader(byte[] patch, int from, int to, Field block, Stage stage) {
        this.block = block;
        this.stage = stage;
        try {
            in = new BZip2CompressorInputStream(new ByteArrayInputStream(patch, from, to - from));
        } catch (IOException | RuntimeException e) {
            throw damaged(0, e);
        }
    }

    void read(byte[] into, int length) {
        int got = readUpTo(into, length);
        if (got < length) {
            throw PatchException.corrupt(stage, block, delivered + length, delivered + got, "a block runs out");
        }
        delivered += length;
    }

    /** Reads the stream's end, as only that compares its checksums. */
    void expectEnd() {
        if (readUpTo(new byte[1], 1) > 0) {
            throw PatchException.corrupt(
                    stage, block, delivered + 1, delivered, "a block holds more than the new file uses");
        }
    }

    private int readUpTo(byte[] into, int length) {
        try {
            return in.readNBytes(into, 0, length);
        } catch (IOException | RuntimeException e) { // The decompressor does not promise which, for bad tables.
            throw damaged(length, e);
        }
    }

    private PatchException damaged(int wanted, Exception cause) {
        PatchException refusal = PatchException.corrupt(
                stage, block, delivered + wanted, delivered, "a block is no complete and intact bzip2 stream");
        refusal.initCause(cause);
        return refusal;
    }
}
