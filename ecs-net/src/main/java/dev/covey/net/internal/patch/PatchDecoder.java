package dev.covey.net.internal.patch;

import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.save.AtomicFiles;
import dev.covey.net.patch.PatchException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Applies a patch. Creating one checks the header and every instruction, and reserves all that the result will need. */
public final class PatchDecoder implements AtomicFiles.Contents {
    private static final int PIECE_BYTES = 65_536;
    // The format reads zeros outside the old file. A position that no file could have is refused instead.
    private static final long MAX_POSITION = Integer.MAX_VALUE;
    private static final long TRUSTED_GROWTH_BYTES = 1 << 20;

    private final byte[] old;
    private final byte[] patch;
    private final PatchHeader header;
    private final byte[] piece = new byte[PIECE_BYTES];
    private final int instructions;

    /** The caller has reserved the two files. */
    public PatchDecoder(byte[] old, byte[] patch, PatchBudget budget) {
        this.old = old;
        this.patch = patch;
        header = PatchHeader.read(patch);
        budget.reserveNewFile(header.newLength(), Stage.HEADER);
        instructions = checkInstructions(budget);
    }

    public byte[] toBytes() {
        // A header is only a claim. One that asks for much more than the inputs' size is proved before it gets memory.
        if (header.newLength() > TRUSTED_GROWTH_BYTES + old.length + patch.length) {
            expand((bytes, length) -> {});
        }
        try {
            ByteBuffer result = ByteBuffer.allocate((int) header.newLength());
            expand((bytes, length) -> result.put(bytes, 0, length));
            return result.array();
        } catch (OutOfMemoryError e) {
            throw PatchErrors.outOfMemory(Stage.EXPAND, Field.NEW_BYTES, header.newLength());
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        expand((bytes, length) -> out.write(bytes, 0, length));
    }

    private int checkInstructions(PatchBudget budget) {
        BlockReader control = control(Stage.CONTROL);
        long missing = header.newLength();
        long position = 0;
        int count = 0;
        while (missing > 0) {
            budget.reserveInstruction(Stage.CONTROL);
            Instruction instruction = next(control);
            missing -= checked(Field.DIFF_LENGTH, instruction.diffLength(), missing);
            missing -= checked(Field.EXTRA_LENGTH, instruction.extraLength(), missing);
            position += instruction.diffLength();
            long bound = instruction.seek() < 0 ? -MAX_POSITION - position : MAX_POSITION - position;
            // The last seek means nothing.
            if (missing > 0 && (instruction.seek() < 0 ? instruction.seek() < bound : instruction.seek() > bound)) {
                throw PatchErrors.corrupt(
                        Stage.CONTROL,
                        Field.SEEK,
                        instruction.seek(),
                        bound,
                        "an instruction seeks far outside any file");
            }
            position += instruction.seek();
            count++;
        }
        control.expectEnd();
        return count;
    }

    private <E extends Exception> void expand(Sink<E> out) throws E {
        BlockReader control = control(Stage.EXPAND);
        BlockReader diff =
                new BlockReader(patch, header.diffStart(), header.extraStart(), Field.DIFF_BLOCK, Stage.EXPAND);
        BlockReader extra = new BlockReader(patch, header.extraStart(), patch.length, Field.EXTRA_BLOCK, Stage.EXPAND);
        long position = 0;
        for (int i = 0; i < instructions; i++) {
            Instruction instruction = next(control);
            for (long done = 0; done < instruction.diffLength(); done += PIECE_BYTES) {
                int length = (int) Math.min(instruction.diffLength() - done, PIECE_BYTES);
                diff.read(piece, length);
                addOld(position + done, length);
                out.accept(piece, length);
            }
            for (long done = 0; done < instruction.extraLength(); done += PIECE_BYTES) {
                int length = (int) Math.min(instruction.extraLength() - done, PIECE_BYTES);
                extra.read(piece, length);
                out.accept(piece, length);
            }
            position += instruction.diffLength() + instruction.seek();
        }
        diff.expectEnd();
        extra.expectEnd();
    }

    private void addOld(long position, int length) {
        long end = Math.min(position + length, old.length);
        for (long at = Math.max(position, 0); at < end; at++) {
            piece[(int) (at - position)] += old[(int) at];
        }
    }

    private BlockReader control(Stage stage) {
        return new BlockReader(patch, PatchHeader.BYTES, header.diffStart(), Field.CONTROL_BLOCK, stage);
    }

    private Instruction next(BlockReader control) {
        control.read(piece, Instruction.BYTES);
        return Instruction.read(piece);
    }

    private static long checked(Field field, long length, long missing) {
        if (length < 0) {
            throw PatchErrors.corrupt(Stage.CONTROL, field, length, 0, "an instruction has a negative length");
        }
        if (length > missing) {
            throw PatchErrors.corrupt(
                    Stage.CONTROL, field, length, missing, "an instruction writes past the new file's end");
        }
        return length;
    }

    private interface Sink<E extends Exception> {
        void accept(byte[] bytes, int length) throws E;
    }

    /** Decompresses one block of a patch, no further than it is asked to. */
    private static final class BlockReader {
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
                throw PatchErrors.corrupt(stage, block, delivered + length, delivered + got, "a block runs out");
            }
            delivered += length;
        }

        /** Reads the stream's end, as only that compares its checksums. */
        void expectEnd() {
            if (readUpTo(new byte[1], 1) > 0) {
                throw PatchErrors.corrupt(
                        stage, block, delivered + 1, delivered, "a block holds more than the new file uses");
            }
        }

        private int readUpTo(byte[] into, int length) {
            try {
                return ByteStreams.readInto(in, into, 0, length);
            } catch (IOException | RuntimeException e) { // The decompressor does not promise which, for bad tables.
                throw damaged(length, e);
            }
        }

        private PatchException damaged(int wanted, Exception cause) {
            PatchException refusal = PatchErrors.corrupt(
                    stage, block, delivered + wanted, delivered, "a block is no complete and intact bzip2 stream");
            refusal.initCause(cause);
            return refusal;
        }
    }
}
