package dev.covey.net.internal.peer.rollback;

import dev.covey.ecs.Snapshot;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.peer.turn.Roster;
import java.io.ByteArrayOutputStream;

/**
 * A confirmed state, with all that a peer needs to go on from it. Any thread may read it.
 *
 * @param chain the hash of the digests of all ticks up to this one
 */
public record Checkpoint(Snapshot state, long digest, long chain, Roster roster) {
    public byte[] save() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(state, out);
        return out.toByteArray();
    }
}
