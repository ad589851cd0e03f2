package dev.covey.ecs.replay;

import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** A stream that fails from the moment that it is told to. */
final class FullDisk extends ByteArrayOutputStream {
    private boolean full;

    void fill() {
        full = true;
    }

    @Override
    public void flush() throws IOException {
        if (full) {
            throw new IOException("disk full");
        }
    }
}
