package dev.covey.ecs.internal.replay;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Blocks;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.replay.EntryReader.Keyframe;
import dev.covey.ecs.internal.replay.EntryReader.Position;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import dev.covey.ecs.platform.ByteStreams;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/** Reads parts of a replay that has been checked once. The file may have grown since, but any other change is refused. */
public final class ReplayFile {
    public final Limits limits;

    private final ReplaySource source;
    private final long endOffset;
    private final byte[] lastChecksum;

    public ReplayFile(ReplaySource source, Limits limits, Position end) throws IOException {
        this.source = source;
        this.limits = limits;
        endOffset = end.offset();
        lastChecksum = readLastChecksum();
    }

    /** Returns the bytes before an offset, or fewer if the file has shrunk. */
    public static byte[] bytesBefore(ReplaySource source, long offset, int count) throws IOException {
        try (InputStream in = openAt(source, offset - count)) {
            return ByteStreams.readUpTo(in, count);
        }
    }

    /** Does work, and names this file in whatever it throws. */
    public <T> T reading(FileKind.Work<T> work) {
        return FileKind.REPLAY.reading(source, work);
    }

    /** Opens the steps between two positions. */
    public Steps steps(Position from, Position to) throws IOException {
        if (!Arrays.equals(lastChecksum, readLastChecksum())) {
            throw changed();
        }
        return new Steps(
                new EntryReader(openAt(source, from.offset()), from.offset(), to.offset(), limits, type -> {}),
                from,
                to);
    }

    /** Returns a keyframe's state, as the body of a save. */
    public ByteReader state(Keyframe keyframe) throws IOException {
        try (InputStream in = openAt(source, keyframe.offset())) {
            ByteReader body = new ByteReader(Objects.requireNonNullElse(Blocks.read(in, limits), new byte[0]));
            if (body.remaining() <= Long.BYTES
                    || !EntryKind.holdsState(body.readByte())
                    || body.readLong() != keyframe.digest()) {
                throw changed();
            }
            return body;
        }
    }

    private byte[] readLastChecksum() throws IOException {
        return bytesBefore(source, endOffset, Integer.BYTES);
    }

    private static InputStream openAt(ReplaySource source, long offset) throws IOException {
        if (source.size() < offset) {
            throw changed();
        }
        InputStream in = source.open();
        try {
            ByteStreams.skip(in, offset);
            return in;
        } catch (IOException e) {
            try (in) {
                throw e;
            }
        }
    }

    private static FormatException changed() {
        return new FormatException("it has changed since it was opened");
    }

    /** Steps that are known to be whole. */
    public static final class Steps implements Closeable {
        private final EntryReader entries;
        private final Position end;
        private Position position;

        private Steps(EntryReader entries, Position from, Position to) {
            this.entries = entries;
            position = from;
            end = to;
        }

        public boolean hasNext() {
            return position.isBefore(end);
        }

        public RecordedStep next() throws IOException {
            RecordedStep step = entries.readStep(position.tick());
            if (step == null) {
                throw changed();
            }
            position = step.after();
            return step;
        }

        @Override
        public void close() throws IOException {
            entries.close();
        }
    }
}
