package dev.covey.cluster.internal.archive;

import io.aeron.archive.checksum.Checksum;
import java.util.zip.CRC32C;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * Lets the archive tell a whole last frame from a torn one after a crash, and find damage when it replays. Aeron's own checksums
 * would need a second JVM flag.
 */
final class FrameChecksum implements Checksum {
    @Override
    public int compute(long address, int offset, int length) {
        byte[] frame = new byte[length];
        new UnsafeBuffer(address + offset, length).getBytes(0, frame);
        CRC32C checksum = new CRC32C();
        checksum.update(frame);
        return (int) checksum.getValue();
    }
}
