package dev.covey.ecs.internal.replay;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Blocks;
import dev.covey.ecs.internal.format.Limits;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a replay's entries in order, and holds one block at a time. It stops for good before the first block that is cut,
 * damaged or out of place, as what a crash leaves at the end of a file can be anything.
 */
public final class EntryReader implements Closeable {
    // The entry's kind, the digest and the tick.
    private static final int STATE_PREFIX_BYTES = 1 + Long.BYTES + 10;

    private final InputStream in;
    private final long endOffset;
    private final Limits limits;
    private final Consumer<byte[]> types;
    private long offset;
    private @Nullable Block next;
    private @Nullable String obstacle;

    /**
     * Takes over a stream that is at an offset.
     *
     * @param types gets the body of each type's entry
     */
    public EntryReader(InputStream in, long offset, long endOffset, Limits limits, Consumer<byte[]> types) {
        this.in = new BufferedInputStream(in);
        this.offset = offset;
        this.endOffset = endOffset;
        this.limits = limits;
        this.types = types;
    }

    /** Returns where the entries that have been read end. */
    public long offset() {
        return offset;
    }

    /** Returns the body of the header, after its kind. */
    public ByteReader readHeader() throws IOException {
        return require(EntryKind.HEADER).body();
    }

    public Keyframe readStart() throws IOException {
        return keyframeIn(require(EntryKind.KEYFRAME));
    }

    /** Returns the step that follows the end of a tick, or null if there is no whole one. */
    @Nullable
    public RecordedStep readStep(long tick) throws IOException {
        Block block = peek();
        if (block == null) {
            return null;
        } else if (block.entry() == EntryKind.RESTORE) {
            Keyframe state = keyframeIn(take(block));
            return new RecordedStep(
                    EntryKind.RESTORE, false, block.body(), OptionalLong.of(state.digest()), state, state.position());
        } else if (block.entry() != EntryKind.STEP && block.entry() != EntryKind.FAILURE) {
            return null;
        }
        RecordedStep step = stepIn(take(block), tick);
        Block following = peek();
        if (following != null && following.entry() == EntryKind.KEYFRAME) {
            Keyframe state = keyframeIn(following);
            if (state.position().tick() == step.after().tick()) {
                take(following);
                return step.with(state);
            }
            next = null;
            obstacle = "a keyframe is not at the tick that it says";
        }
        return step;
    }

    /** Reads the mark of a closed recording, and returns whether it was next. */
    public boolean readEnd() throws IOException {
        Block block = peek();
        if (block == null || block.entry() != EntryKind.END) {
            return false;
        }
        take(block);
        return true;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private static RecordedStep stepIn(Block block, long tickBefore) {
        ByteReader body = block.body();
        boolean paused = body.readBoolean();
        OptionalLong digest = body.readBoolean() ? OptionalLong.of(body.readLong()) : OptionalLong.empty();
        long tick = tickBefore + (paused || block.entry() == EntryKind.FAILURE ? 0 : 1);
        return new RecordedStep(block.entry(), paused, body, digest, null, new Position(block.end(), tick));
    }

    private static Keyframe keyframeIn(Block block) {
        long digest = block.body().readLong();
        long tick = block.body().readUnsigned();
        if (tick < 0) {
            throw new FormatException("a keyframe's tick is negative");
        }
        return new Keyframe(block.start(), digest, new Position(block.end(), tick));
    }

    private Block require(EntryKind entry) throws IOException {
        Block block = peek();
        if (block == null || block.entry() != entry) {
            throw new FormatException(
                    obstacle == null ? "its entries are out of order" : obstacle + " before its start state");
        }
        return take(block);
    }

    private Block take(Block block) {
        offset = block.end();
        next = null;
        return block;
    }

    /** Returns the next block that is not a type's. */
    private @Nullable Block peek() throws IOException {
        while (next == null && obstacle == null) {
            long length = readLength();
            byte[] bytes = obstacle == null ? readBody(length) : null;
            if (bytes != null) {
                ByteReader body = new ByteReader(bytes);
                Block block = new Block(EntryKind.read(body), body, offset, offset + Blocks.OVERHEAD_BYTES + length);
                if (block.entry() == EntryKind.TYPE) {
                    types.accept(bytes);
                    take(block);
                } else {
                    next = block;
                }
            }
        }
        return next;
    }

    private long readLength() throws IOException {
        try {
            long length = offset < endOffset ? Blocks.readLength(in) : -1;
            if (length < 0 || length > endOffset - offset - Blocks.OVERHEAD_BYTES) {
                obstacle = "it is cut short";
            }
            return length;
        } catch (FormatException damage) {
            obstacle = "it is damaged";
            return -1;
        }
    }

    /** Returns a block's body, and of a state only the beginning. */
    private byte @Nullable [] readBody(long length) throws IOException {
        Blocks.requireWithin(limits, length);
        in.mark(1);
        boolean state = EntryKind.holdsState(in.read());
        in.reset();
        try {
            byte[] body =
                    Blocks.readBody(in, (int) length, (int) (state ? Math.min(length, STATE_PREFIX_BYTES) : length));
            if (body == null) {
                obstacle = "it is cut short";
            }
            return body;
        } catch (FormatException damage) {
            obstacle = "it is damaged";
            return null;
        }
    }

    private record Block(EntryKind entry, ByteReader body, long start, long end) {}

    /**
     * A place between two steps of a replay.
     *
     * @param offset where the entries after it begin in the file
     * @param tick how many ticks the game has run there
     */
    public record Position(long offset, long tick) {
        public boolean isBefore(Position other) {
            return offset < other.offset;
        }
    }

    /**
     * A whole state in a replay.
     *
     * @param offset where its block begins in the file
     * @param position where playing goes on from it
     */
    public record Keyframe(long offset, long digest, Position position) {}

    /**
     * One step of a replay, with the state after it if that was recorded.
     *
     * @param kind {@link EntryKind#STEP}, {@link EntryKind#FAILURE} or {@link EntryKind#RESTORE}
     * @param input its messages and inputs, which only the game's types can decode
     * @param digest that of the state after it
     */
    public record RecordedStep(
            EntryKind kind,
            boolean paused,
            ByteReader input,
            OptionalLong digest,
            @Nullable Keyframe keyframe,
            Position after) {
        /** Returns whether it brings the game to the end of a tick. */
        boolean reachesTick() {
            return kind == EntryKind.RESTORE || (kind == EntryKind.STEP && !paused);
        }

        RecordedStep with(Keyframe state) {
            return new RecordedStep(kind, paused, input, OptionalLong.of(state.digest()), state, state.position());
        }
    }
}
