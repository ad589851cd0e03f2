package dev.covey.net.internal.patch;

import dev.covey.ecs.save.AtomicFiles;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Makes a patch. The blocks are compressed one after another and in pieces, so none is ever held uncompressed. */
public final class PatchEncoder {
    private static final int PIECE_BYTES = 8192;
    private static final int HEAP_PER_OLD_BYTE = 8;

    private final byte[] old;
    private final byte[] updated;
    private final InstructionList script;
    private final Buffer patch;
    private final byte[] piece = new byte[PIECE_BYTES];

    private PatchEncoder(byte[] old, byte[] updated, InstructionList script, Buffer patch) {
        this.old = old;
        this.updated = updated;
        this.script = script;
        this.patch = patch;
    }

    /** The caller has reserved the two files. */
    public static byte[] encode(byte[] old, byte[] updated, PatchBudget budget) {
        Stage stage = Stage.SORT;
        try {
            InstructionList script = Aligner.align(old, updated, budget);
            stage = Stage.COMPRESS;
            return new PatchEncoder(old, updated, script, new Buffer(budget.patchBytes)).encode();
        } catch (IOException e) {
            throw new AssertionError("A patch buffer throws no IOException", e);
        } catch (OutOfMemoryError e) {
            // All that was allocated belongs to this call, and is garbage now.
            throw PatchErrors.outOfMemory(
                    stage, Field.OLD_BYTES, (long) HEAP_PER_OLD_BYTE * old.length + 2L * updated.length);
        }
    }

    private byte[] encode() throws IOException {
        int control = compress((long) script.size() * Instruction.BYTES, this::writeControl);
        int diff = compress(script.diffBytes(), this::writeDiff);
        compress(updated.length - script.diffBytes(), this::writeExtra);
        return patch.finish(new PatchHeader(control, diff, updated.length));
    }

    private int compress(long length, AtomicFiles.Contents block) throws IOException {
        int before = patch.size();
        // A small block gets a small compressor. bzip2's first step can lengthen its input by a quarter.
        int blockSize = BZip2CompressorOutputStream.chooseBlockSize(2 * length + 1);
        // Not closed after a refusal, as closing would compress what is pending.
        BZip2CompressorOutputStream out = new BZip2CompressorOutputStream(patch, blockSize);
        block.writeTo(out);
        out.finish();
        return patch.size() - before;
    }

    private void writeControl(OutputStream out) throws IOException {
        for (int i = 0; i < script.size(); i++) {
            script.get(i).write(piece);
            out.write(piece, 0, Instruction.BYTES);
        }
    }

    private void writeDiff(OutputStream out) throws IOException {
        int oldPosition = 0;
        int position = 0;
        for (int i = 0; i < script.size(); i++) {
            Instruction instruction = script.get(i);
            int end = position + (int) instruction.diffLength();
            while (position < end) {
                int length = Math.min(end - position, PIECE_BYTES);
                for (int k = 0; k < length; k++) {
                    piece[k] = (byte) (updated[position + k] - old[oldPosition + k]);
                }
                out.write(piece, 0, length);
                position += length;
                oldPosition += length;
            }
            position += (int) instruction.extraLength();
            oldPosition += (int) instruction.seek();
        }
    }

    private void writeExtra(OutputStream out) throws IOException {
        int position = 0;
        for (int i = 0; i < script.size(); i++) {
            Instruction instruction = script.get(i);
            position += (int) instruction.diffLength();
            int end = position + (int) instruction.extraLength();
            while (position < end) {
                int length = Math.min(end - position, PIECE_BYTES);
                out.write(updated, position, length);
                position += length;
            }
        }
    }

    /** Collects a patch, and refuses the first byte over its limit. */
    private static final class Buffer extends OutputStream {
        private final PatchBudget.Counter room;
        private byte[] bytes;
        private int size;

        /** Leaves room for the header. */
        Buffer(PatchBudget.Counter room) {
            this.room = room;
            room.reserve(PatchHeader.BYTES, Stage.COMPRESS);
            bytes = new byte[PatchHeader.BYTES];
            size = PatchHeader.BYTES;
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

        byte[] finish(PatchHeader header) {
            header.write(bytes);
            return Arrays.copyOf(bytes, size);
        }
    }
}
