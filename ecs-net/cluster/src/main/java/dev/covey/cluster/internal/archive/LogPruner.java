package dev.covey.cluster.internal.archive;

import dev.covey.cluster.internal.archive.LogIndex.StoredSnapshot;
import io.aeron.archive.client.AeronArchive;
import java.util.ArrayList;
import java.util.List;

/** Keeps the last two snapshots, and the log from the older one on. So a member can be down for one interval without a copy. */
public final class LogPruner {
    private static final int KEPT_SNAPSHOTS = 2;

    private LogPruner() {}

    /** Aeron refuses to delete what another member is reading, so a caller tries again after an {@code ArchiveException}. */
    public static void prune(LocalArchive archive, LogIndex index) {
        List<StoredSnapshot> snapshots = index.snapshots();
        if (snapshots.size() < KEPT_SNAPSHOTS) {
            return;
        }
        StoredSnapshot oldest = snapshots.get(snapshots.size() - KEPT_SNAPSHOTS);
        AeronArchive client = archive.client();
        // Going by id also finds the snapshots that a crash left unfinished.
        for (long recording : recordings(client)) {
            if (recording != index.recording() && recording < oldest.worlds()) {
                client.purgeRecording(recording);
            }
        }
        long start = AeronArchive.segmentFileBasePosition(
                index.start(), oldest.position(), LocalArchive.SEGMENT_BYTES, LocalArchive.SEGMENT_BYTES);
        if (start > index.start()) {
            client.purgeSegments(index.recording(), start);
        }
    }

    private static List<Long> recordings(AeronArchive client) {
        List<Long> ids = new ArrayList<>();
        client.listRecordings(
                0,
                Integer.MAX_VALUE,
                (session,
                        correlation,
                        id,
                        from,
                        to,
                        start,
                        end,
                        term,
                        segment,
                        buffer,
                        mtu,
                        source,
                        stream,
                        bare,
                        uri,
                        peer) -> ids.add(id));
        return ids;
    }
}
