package dev.covey.net.internal.peer.join;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.rollback.Checkpoint;
import dev.covey.net.internal.peer.rollback.Checkpoints;
import dev.covey.net.internal.peer.rollback.Rollback;
import dev.covey.net.internal.peer.turn.TurnLedger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Sends the match's state to the newcomers and spectators who ask for it, and admits those who are ready to play. */
public final class StateSender {
    // One for a patch, and one for the whole state if that does not apply.
    private static final int MAX_REQUESTS = 2;

    private final PeerSettings settings;
    private final Checkpoints checkpoints;
    private final BackgroundWork background;
    private final Map<RemotePeer, Order> orders = new LinkedHashMap<>();

    // One at a time, so that callers who come and go cannot pile up work.
    private CompletableFuture<?> packing = CompletableFuture.completedFuture(null);

    public StateSender(PeerSettings settings, Checkpoints checkpoints, BackgroundWork background) {
        this.settings = settings;
        this.checkpoints = checkpoints;
        this.background = background;
    }

    /** Takes a {@link MessageKind#REQUEST}. */
    public void request(RemotePeer guest, ByteReader in, Rollback game) {
        List<Long> bases = new ArrayList<>();
        for (int left = in.readBelow(Checkpoints.MAX_KEPT + 2, "the number of bases"); left > 0; left--) {
            bases.add(in.readLong());
        }
        Order earlier = orders.get(guest);
        int number = earlier == null ? 1 : earlier.number + 1;
        if (number > MAX_REQUESTS) {
            throw new FormatException("it asks for the state too often: limit=" + MAX_REQUESTS);
        }
        guest.lead();
        orders.put(guest, new Order(number, checkpoints.find(bases).orElse(null), game.requestCheckpoint()));
    }

    public void update(TurnLedger ledger) {
        orders.keySet().removeIf(guest -> !guest.isLive());
        orders.forEach((guest, order) -> {
            if (!order.sent && order.packed == null && ledger.confirmed() >= order.tick && packing.isDone()) {
                Checkpoint current = checkpoints.newest();
                order.packed = background.start(() -> PackedCheckpoint.of(current, order.base, settings));
                packing = order.packed;
            }
            if (order.packed != null && order.packed.isDone()) {
                send(guest, order.packed);
                order.packed = null;
                order.sent = true;
            }
        });
    }

    /** Returns a bit for each newcomer whom the next local turn should admit. */
    public int admissions(TurnLedger ledger) {
        int admitted = 0;
        for (RemotePeer guest : orders.keySet()) {
            if (guest.player() != PlayerNumbers.NOBODY
                    && guest.isLive()
                    && guest.isReady()
                    && ledger.log(guest.player()).hasEnded()) {
                admitted |= 1 << guest.player();
            }
        }
        return admitted;
    }

    private static void send(RemotePeer guest, CompletableFuture<PackedCheckpoint> packed) {
        try {
            guest.send(MessageKind.STATE, BackgroundWork.resultOf(packed)::write);
        } catch (CoveyException refusal) {
            guest.connection.close(String.valueOf(refusal.getMessage()));
        }
    }

    private static final class Order {
        final int number;
        final @Nullable Checkpoint base;
        final long tick;
        boolean sent;

        @Nullable
        CompletableFuture<PackedCheckpoint> packed;

        Order(int number, @Nullable Checkpoint base, long tick) {
            this.number = number;
            this.base = base;
            this.tick = tick;
        }
    }
}
