package dev.covey.zones.internal.gateway;

import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.link.Frame;
import dev.covey.zones.internal.link.SignedLink;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Offers one neighbour's parcels to the simulation, and tells the neighbour what has durably become of them. */
final class Intake {
    // A tick takes at least one parcel, however large.
    private static final int MAX_BYTES_PER_TICK = 256 << 10;

    private final String neighbour;
    private final Passengers passengers;
    private final Predicate<Object> inbox;
    private final Trouble conflict = new Trouble(System.Logger.Level.ERROR, "");
    private @Nullable SignedLink link;
    private @Nullable Mark told;
    // One that the inbox had no room for.
    private Frame.@Nullable Delivery heldBack;

    Intake(String neighbour, Passengers passengers, Predicate<Object> inbox) {
        this.neighbour = neighbour;
        this.passengers = passengers;
        this.inbox = inbox;
    }

    void serve(SignedLink proved) {
        hangUp("The zone has called again.");
        link = proved;
        conflict.end();
    }

    void run(Inflow live, Inflow durable) {
        SignedLink open = link;
        if (open == null) {
            return;
        }
        open.receive();
        offerArrivals(open, live);
        // A caller that reads nothing gets nothing more, so that receipts cannot pile up.
        if (!durable.answered().equals(told) && open.queuedBytes() < MAX_BYTES_PER_TICK) {
            told = durable.answered();
            open.send(new Frame.Receipt(durable));
        }
        open.transmit();
        open.closeReason().ifPresent(this::hangUp);
    }

    Optional<String> conflict() {
        return conflict.current();
    }

    void hangUp(String reason) {
        if (link != null) {
            link.close(reason);
        }
        link = null;
        told = null;
        heldBack = null;
    }

    private void offerArrivals(SignedLink open, Inflow live) {
        int bytes = 0;
        Frame frame;
        while (bytes < MAX_BYTES_PER_TICK && (frame = heldBack != null ? heldBack : open.poll()) != null) {
            heldBack = null;
            if (frame instanceof Frame.Delivery delivery) {
                bytes += delivery.parcel().scene().size();
                if (delivery.after().count() >= live.answered().count()
                        && !inbox.test(passengers.offer(neighbour, delivery))) {
                    heldBack = delivery;
                    return;
                }
            } else if (frame instanceof Frame.Conflict finding) {
                conflict.report(finding.description());
            } else {
                open.close("A zone that calls sends no receipt, and knocks once.");
            }
        }
    }
}
