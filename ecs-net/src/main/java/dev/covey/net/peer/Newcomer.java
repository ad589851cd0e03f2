package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.base.Text;
import dev.covey.net.patch.PatchException;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gets the match's state from one player: as a patch to a checkpoint that both hold, or failing that whole. */
final class Newcomer {
    final Remote sponsor;

    private final App app;
    private final PeerOptions options;
    private final Checkpoints checkpoints;
    private final Background background;
    private @Nullable PackedCheckpoint packed;
    private @Nullable CompletableFuture<byte[]> unpacking;
    private @Nullable Transfer transfer;

    Newcomer(Remote sponsor, PeerContext context) {
        this.sponsor = sponsor;
        app = context.app();
        options = context.options();
        checkpoints = context.checkpoints();
        background = context.background();
        sponsor.isFollowed = true;
        request(checkpoints.digests());
    }

    @Nullable
    Transfer transfer() {
        return transfer;
    }

    /** Carries on, and returns the match's checkpoint once the app has loaded it. A sponsor that sends nonsense is dropped. */
    @Nullable
    Checkpoint update() {
        try {
            if (packed == null) {
                receive();
            }
            return packed != null && unpacking != null && unpacking.isDone()
                    ? load(packed, Background.resultOf(unpacking))
                    : null;
        } catch (PatchException | FormatException | LimitException e) {
            if (e instanceof PatchException && packed != null && packed.update().isPatch()) {
                request(List.of());
            } else {
                sponsor.connection.close("The state from " + sponsor + " cannot be used: "
                        + Text.printable(String.valueOf(e.getMessage())));
            }
            packed = null;
            return null;
        }
    }

    private void request(List<Long> bases) {
        sponsor.send(MessageKind.REQUEST, out -> {
            out.writeUnsigned(bases.size());
            bases.forEach(out::writeLong);
        });
    }

    private void receive() {
        ByteReader in = MessageKind.STATE.poll(sponsor, options.maxStateBytes + MessageKind.MAX_BYTES);
        if (in != null) {
            PackedCheckpoint arrived = PackedCheckpoint.read(in, options);
            Checkpoint base = checkpoints.find(List.of(arrived.baseDigest())).orElse(null);
            packed = arrived;
            unpacking = background.start(() -> arrived.unpack(base, options));
        }
    }

    private Checkpoint load(PackedCheckpoint arrived, byte[] save) {
        Saves.load(app, new ByteArrayInputStream(save), options.loadLimits());
        app.forgetFuture();
        if (app.digest() != arrived.digest()
                || app.tickCount() != arrived.roster().tick()) {
            throw new FormatException("it has another digest or tick here than it was said to have");
        }
        transfer = new Transfer(
                app.tickCount(), arrived.update().isPatch(), arrived.update().toBytes().length, save.length);
        return new Checkpoint(app.snapshot(), arrived.digest(), arrived.chain(), arrived.roster());
    }
}
