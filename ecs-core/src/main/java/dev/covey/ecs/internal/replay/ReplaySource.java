package dev.covey.ecs.internal.replay;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a replay's bytes are. They are read many times, and {@code toString} names them in errors. */
public interface ReplaySource {
    long size() throws IOException;

    InputStream open() throws IOException;

    /** A file, which may grow or change between two readings. */
    record InFile(Path path) implements ReplaySource {
        @Override
        public long size() throws IOException {
            return Files.size(path);
        }

        // A stream, as a channel would close itself when its thread is interrupted.
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }

        @Override
        public String toString() {
            return path.toString();
        }
    }

    /** An array that nothing else holds. */
    final class InMemory implements ReplaySource {
        private final byte[] bytes;

        public InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public String toString() {
            return "in memory";
        }
    }
}
