package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.platform.Intrinsics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The kinds of file. Each starts with eight letters and a format version, and goes on in checksummed blocks. */
public enum FileKind {
    SAVE("COVEYSAV"),
    SCENE("COVEYSCN"),
    REPLAY("COVEYRPL");

    public static final int VERSION = 2;
    public static final int HEADER_BYTES = 12;

    @SuppressWarnings("ImmutableEnumChecker") // It never leaves this class.
    private final byte[] magic;

    FileKind(String magic) {
        this.magic = magic.getBytes(StandardCharsets.US_ASCII);
    }

    public void writeHeader(OutputStream out) throws IOException {
        writeHeader(VERSION, out);
    }

    public void writeHeader(int version, OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(magic)
                .putInt(version)
                .array());
    }

    /** Returns the format version. */
    public int readHeader(InputStream in) throws IOException {
        byte[] header = ByteStreams.readUpTo(in, HEADER_BYTES);
        if (header.length == 0) {
            throw new FormatException("it is empty");
        }
        if (!starts(header)) {
            throw new FormatException(Stream.of(values())
                    .filter(other -> other.starts(header))
                    .map(other -> "it is a Covey " + other + ", not a " + this)
                    .findFirst()
                    .orElse("it is not a Covey " + this));
        }
        if (header.length < HEADER_BYTES) {
            throw new FormatException("it is cut short inside its header");
        }
        long version = Integer.toUnsignedLong(
                ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt(magic.length));
        if (version < 1 || version > VERSION) {
            throw new FormatException("it has format version " + version + ", and this Covey reads versions 1 to "
                    + VERSION + (version > VERSION ? ". Use a newer Covey" : ""));
        }
        return (int) version;
    }

    public boolean isKindOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(ByteStreams.readUpTo(in, magic.length), magic);
        } catch (IOException e) {
            return false;
        }
    }

    /** Writes and flushes a file of one block. */
    public void write(ByteWriter body, OutputStream out) throws IOException {
        writeHeader(out);
        Blocks.write(body, out);
        out.flush();
    }

    /** Does work on a file, and turns whatever goes wrong into one exception that names the file and the cause. */
    public <T> T reading(Object source, Work<T> work) {
        String prefix = "Cannot read the " + this + " " + Text.printable(source.toString()) + ": ";
        try {
            return work.run();
        } catch (IOException e) {
            throw new CoveyException(prefix + reason(e) + ".", e);
        } catch (RuntimeException e) {
            // A game's constructors, codecs and hooks run here too, and may throw anything.
            String cause = Text.printable(
                    e instanceof CoveyException ? String.valueOf(e.getMessage()) : "the game refused a value: " + e);
            throw new FormatException(prefix + cause + (cause.endsWith(".") ? "" : "."), e);
        }
    }

    /** Reads a file of one block, which must end there. What the parser throws names the file too. */
    public <T> T read(Path file, Limits limits, Function<ByteReader, T> parser) {
        return reading(file, () -> {
            try (InputStream in = Files.newInputStream(file)) {
                T result = parser.apply(readBody(in, limits));
                if (in.read() >= 0) {
                    throw new FormatException("it has bytes after its end");
                }
                return result;
            }
        });
    }

    /** Does the same from a stream, of which it takes not a byte more. */
    public <T> T read(InputStream in, Limits limits, Function<ByteReader, T> parser) {
        return reading("in the stream", () -> parser.apply(readBody(in, limits)));
    }

    /** Does what {@link #reading} does, for writing. */
    public void writing(Object target, Output output) {
        try {
            output.run();
        } catch (IOException e) {
            throw writeFailure(target, e);
        }
    }

    public CoveyException writeFailure(Object target, IOException cause) {
        return new CoveyException(
                "Cannot write the " + this + " " + Text.printable(target.toString()) + ": " + reason(cause) + ".",
                cause);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Says what went wrong without repeating a path. */
    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return Text.printable(String.valueOf(
                e instanceof FileSystemException known && known.getReason() != null
                        ? known.getReason()
                        : e.getMessage()));
    }

    private ByteReader readBody(InputStream in, Limits limits) throws IOException {
        readHeader(in);
        byte[] body = Blocks.read(in, limits);
        if (body == null) {
            throw new FormatException("it is cut short");
        }
        return new ByteReader(body);
    }

    private boolean starts(byte[] header) {
        int known = Math.min(header.length, magic.length);
        return Intrinsics.mismatch(header, 0, known, magic, 0, known) < 0;
    }

    public interface Work<T> {
        T run() throws IOException;
    }

    public interface Output {
        void run() throws IOException;
    }
}
