package dev.covey.net.internal.peer.join;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.rollback.Checkpoint;
import dev.covey.net.internal.peer.rollback.Checkpoints;
import dev.covey.net.patch.PatchException;
import dev.covey.net.peer.Transfer;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gets the match's state from one player: as a patch to a checkpoint that both hold, or failing that whole. */
public final class StateReceiver {
    final RemotePeer sponsor;

    private final App app;
    private final PeerSettings settings;
    private final Checkpoints checkpoints;
    private final BackgroundWork background;
    private @Nullable PackedCheckpoint packed;
    private @Nullable CompletableFuture<byte[]> unpacking;
    private @Nullable Transfer transfer;

    public StateReceiver(
            RemotePeer sponsor, App app, PeerSettings settings, Checkpoints checkpoints, BackgroundWork background) {
        this.sponsor = sponsor;
        this.app = app;
        this.settings = settings;
        this.checkpoints = checkpoints;
        this.background = background;

        sponsor.follow();
        request(checkpoints.digests());
    }

    @Nullable
    Transfer transfer() {
        return transfer;
    }

    /** Carries on, and returns true once the state is loaded and is the newest checkpoint. A sponsor that sends nonsense is dropped. */
    boolean update(Supplier<TickInput> inbox) {
        try {
            if (packed == null) {
                receive();
            }
            if (packed == null || unpacking == null || !unpacking.isDone()) {
                return false;
            }
            checkpoints.add(load(packed, BackgroundWork.resultOf(unpacking), inbox));
            return true;
        } catch (PatchException | FormatException | LimitException e) {
            if (e instanceof PatchException && packed != null && packed.update().isPatch()) {
                request(List.of());
            } else {
                sponsor.connection.close("The state from " + sponsor + " cannot be used: "
                        + Text.printable(String.valueOf(e.getMessage()), Connection.MAX_QUOTED_CHARS));
            }
            packed = null;
            return false;
        }
    }

    private void request(List<Long> bases) {
        sponsor.send(MessageKind.REQUEST, out -> {
            out.writeUnsigned(bases.size());
            bases.forEach(out::writeLong);
        });
    }

    private void receive() {
        ByteReader in = MessageKind.STATE.poll(sponsor, settings.maxStateBytes() + MessageKind.MAX_BYTES);
        if (in != null) {
            PackedCheckpoint arrived = PackedCheckpoint.read(in, settings);
            Checkpoint base = checkpoints.find(List.of(arrived.baseDigest())).orElse(null);
            packed = arrived;
            unpacking = background.start(() -> arrived.unpack(base, settings));
        }
    }

    @SuppressWarnings("ReturnValueIgnored") // Taking from the inbox empties it.
    private Checkpoint load(PackedCheckpoint arrived, byte[] save, Supplier<TickInput> inbox) {
        Saves.load(app, new ByteArrayInputStream(save), settings.loadLimits());
        // Whatever waits in a sponsor's state would pass for this player's input.
        inbox.get();
        app.forgetFuture();
        if (app.digest() != arrived.digest()
                || app.tickCount() != arrived.roster().tick()) {
            throw new FormatException("it has another digest or tick here than it was said to have");
        }
        transfer = new Transfer(
                app.tickCount(), arrived.update().isPatch(), arrived.update().toBytes().length, save.length);
        return new Checkpoint(
                app.pluginAccess().snapshotWithoutInbox(), arrived.digest(), arrived.chain(), arrived.roster());
    }
}
