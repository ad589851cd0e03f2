package dev.covey.net;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.net.internal.lag.ComponentSnapshot;
import java.util.stream.IntStream;

/** Puts a {@link LagHistory} into digests, snapshots and saves. */
final class LagHistoryCodec implements Codec<LagHistory> {
    @Override
    public void write(LagHistory history, ByteWriter out) {
        out.writeUnsigned(history.snapshots.size());
        history.snapshots.forEach((type, snapshots) -> {
            out.writeString(type);
            out.writeUnsigned(snapshots.size());
            snapshots.forEach(snapshot -> snapshot.write(out));
        });
    }

    @Override
    public LagHistory read(ByteReader in) {
        LagHistory history = new LagHistory();
        for (int left = in.readCount("components"); left > 0; left--) {
            history.snapshots.put(
                    in.readString(),
                    IntStream.range(0, in.readCount("ticks"))
                            .mapToObj(tick -> ComponentSnapshot.read(in))
                            .toList());
        }
        return history;
    }

    @Override
    public LagHistory copy(LagHistory history) {
        LagHistory copy = new LagHistory();
        copy.snapshots.putAll(history.snapshots);
        return copy;
    }
}
