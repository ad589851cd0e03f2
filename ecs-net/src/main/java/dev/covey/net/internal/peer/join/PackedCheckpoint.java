package dev.covey.net.internal.peer.join;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.rollback.Checkpoint;
import dev.covey.net.internal.peer.turn.Roster;
import dev.covey.net.patch.PatchLimits;
import dev.covey.net.patch.Update;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint on its way to a newcomer.
 *
 * @param baseDigest names the state that the update is a patch to, if it is one
 */
record PackedCheckpoint(Roster roster, long digest, long chain, long baseDigest, Update update) {
    /** Packs a checkpoint. It takes long, so it belongs in the background. */
    static PackedCheckpoint of(Checkpoint current, @Nullable Checkpoint base, PeerSettings settings) {
        byte[] save = current.save();
        if (save.length > settings.maxStateBytes()) {
            throw new LimitException("The match's state is too large to send: bytes=" + save.length + " limit="
                    + settings.maxStateBytes() + ". Raise PeerOptions.maxStateBytes.");
        }
        return base == null
                ? new PackedCheckpoint(current.roster(), current.digest(), current.chain(), 0, Update.whole(save))
                : new PackedCheckpoint(
                        current.roster(),
                        current.digest(),
                        current.chain(),
                        base.digest(),
                        Update.between(base.save(), save, settings.patchLimits()));
    }

    static PackedCheckpoint read(ByteReader in, PeerSettings settings) {
        return new PackedCheckpoint(
                Roster.read(in, settings.players()),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                Update.fromBytes(in.readBytes()));
    }

    void write(ByteWriter out) {
        roster.write(out);
        out.writeLong(digest);
        out.writeLong(chain);
        out.writeLong(baseDigest);
        out.writeBytes(update.toBytes());
    }

    /** Returns the checkpoint's save. It takes long, so it belongs in the background. */
    byte[] unpack(@Nullable Checkpoint base, PeerSettings settings) {
        return update.applyTo(
                base == null || !update.isPatch() ? new byte[0] : base.save(),
                PatchLimits.forApplying().withNewBytes(settings.maxStateBytes()));
    }
}
