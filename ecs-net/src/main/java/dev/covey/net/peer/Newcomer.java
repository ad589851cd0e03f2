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
    private @Nullable Parcel parcel;
    private @Nullable CompletableFuture<byte[]> unpacking;
    private @Nullable Transfer transfer;

    Newcomer(Remote sponsor, Equipment kit) {
        this.sponsor = sponsor;
        app = kit.app();
        options = kit.options();
        checkpoints = kit.checkpoints();
        background = kit.background();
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
            if (parcel == null) {
                receive();
            }
            return parcel != null && unpacking != null && unpacking.isDone()
                    ? load(parcel, Background.resultOf(unpacking))
                    : null;
        } catch (PatchException | FormatException | LimitException e) {
            if (e instanceof PatchException && parcel != null && parcel.update().isPatch()) {
                request(List.of());
            } else {
                sponsor.connection.close("The state from " + sponsor + " cannot be used: "
                        + Text.printable(String.valueOf(e.getMessage())));
            }
            parcel = null;
            return null;
        }
    }

    private void request(List<Long> bases) {
        sponsor.send(Letter.REQUEST, out -> {
            out.writeUnsigned(bases.size());
            bases.forEach(out::writeLong);
        });
    }

    private void receive() {
        ByteReader in = Letter.STATE.poll(sponsor, options.maxStateBytes + Letter.MAX_BYTES);
        if (in != null) {
            Parcel arrived = Parcel.read(in, options);
            Checkpoint base = checkpoints.find(List.of(arrived.baseDigest())).orElse(null);
            parcel = arrived;
            unpacking = background.start(() -> arrived.unpack(base, options));
        }
    }

    private Checkpoint load(Parcel arrived, byte[] save) {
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
