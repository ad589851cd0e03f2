package dev.covey.net.internal.patch;

import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.nio.ByteBuffer;

/** The start of a patch: the compressed lengths of its first two blocks, and the length of the new file. */
record PatchHeader(int controlLength, int diffLength, long newLength) {
    static final int BYTES = 32;

    private static final long MAGIC = 0x4253_4449_4646_3430L; // "BSDIFF40"

    static PatchHeader read(byte[] patch) {
        if (patch.length < BYTES) {
            throw PatchErrors.corrupt(
                    Stage.HEADER, Field.PATCH_BYTES, patch.length, BYTES, "it is shorter than a header");
        }
        long magic = ByteBuffer.wrap(patch).getLong();
        if (magic != MAGIC) {
            throw PatchErrors.corrupt(Stage.HEADER, Field.MAGIC, magic, MAGIC, "it does not start with BSDIFF40");
        }
        int control = (int) length(patch, 8, Field.CONTROL_BLOCK, patch.length - BYTES);
        int diff = (int) length(patch, 16, Field.DIFF_BLOCK, patch.length - BYTES - control);
        return new PatchHeader(control, diff, length(patch, 24, Field.NEW_BYTES, Long.MAX_VALUE));
    }

    void write(byte[] patch) {
        ByteBuffer.wrap(patch).putLong(MAGIC);
        SignMagnitude.write(controlLength, patch, 8);
        SignMagnitude.write(diffLength, patch, 16);
        SignMagnitude.write(newLength, patch, 24);
    }

    int diffStart() {
        return BYTES + controlLength;
    }

    int extraStart() {
        return diffStart() + diffLength;
    }

    private static long length(byte[] patch, int offset, Field field, long most) {
        long length = SignMagnitude.read(patch, offset);
        if (length < 0) {
            throw PatchErrors.corrupt(Stage.HEADER, field, length, 0, "its header has a negative length");
        }
        if (length > most) {
            throw PatchErrors.corrupt(Stage.HEADER, field, length, most, "a block is longer than the rest of the file");
        }
        return length;
    }
}
