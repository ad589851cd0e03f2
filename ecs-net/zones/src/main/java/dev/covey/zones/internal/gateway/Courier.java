package dev.covey.zones.internal.gateway;

import dev.covey.zones.internal.ledger.Answered;
import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.ledger.Outflow;
import dev.covey.zones.internal.ledger.Reconciled;
import dev.covey.zones.internal.link.Frame;
import dev.covey.zones.internal.link.SignedLink;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Carries one outflow to its neighbour, and the receipts back. It remembers nothing that matters: each link starts with a receipt, and
 * goes on from there. So whatever is lost, a new link repairs it.
 */
final class Courier {
    private static final int MAX_QUEUED_BYTES = 1 << 20;
    private static final long REPEAT_NANOS = 500_000_000;

    private final String zone;
    private final String neighbour;
    private final Dialler dialler;
    private final Passengers passengers;
    private final Predicate<Object> inbox;
    private final Trouble conflict;
    private final Trouble obstacle;
    private @Nullable SignedLink link;
    private Inflow receipt = Inflow.EMPTY;
    private Mark sent = Mark.START;
    private String announcedConflict = "";
    private boolean receiptIsNew;
    private long submittedNanos;
    private long busyNanos;

    Courier(String zone, String neighbour, Dialler dialler, Passengers passengers, Predicate<Object> inbox) {
        this.zone = zone;
        this.neighbour = neighbour;
        this.dialler = dialler;
        this.passengers = passengers;
        this.inbox = inbox;
        conflict = new Trouble(System.Logger.Level.ERROR, "");
        obstacle = new Trouble(
                System.Logger.Level.ERROR,
                "Zone " + zone + " cannot take back what zone " + neighbour + " has refused, so it waits. ");
    }

    void run(Outflow live, Outflow durable, long nowNanos) {
        obstacle.report(live.obstacle());
        SignedLink open = connect(nowNanos);
        if (open == null) {
            return;
        }
        for (Frame frame = open.poll(); frame != null; frame = open.poll()) {
            take(open, frame, nowNanos);
        }
        judge(open, live);
        if (receipt.answers(live)) {
            submitReceipt(live, nowNanos);
            deliver(open, durable, nowNanos);
        }
        open.transmit();
    }

    boolean isConnected() {
        return link != null && link.isOpen();
    }

    Optional<String> conflict() {
        return conflict.current();
    }

    Optional<String> delay() {
        return obstacle.current().or(dialler.trouble()::current);
    }

    /** Asks the simulation to go on from the neighbour's receipt, and returns false if there is no conflict or no link. */
    boolean reconcile() {
        return isConnected() && conflict().isPresent() && inbox.test(new Reconciled(neighbour, receipt));
    }

    void hangUp(String reason) {
        dialler.hangUp(reason);
        if (link != null) {
            link.close(reason);
            link = null;
        }
    }

    private @Nullable SignedLink connect(long nowNanos) {
        if (link != null) {
            link.receive();
            link = link.isOpen() ? link : null;
            return link;
        }
        Dialler.Answer answer = dialler.advance(nowNanos);
        if (answer == null) {
            return null;
        }
        sent = Mark.START;
        announcedConflict = "";
        take(answer.link(), answer.first(), nowNanos);
        link = answer.link().isOpen() ? answer.link() : null;
        return link;
    }

    private void take(SignedLink from, Frame frame, long nowNanos) {
        if (frame instanceof Frame.Receipt news) {
            receipt = news.inflow();
            receiptIsNew = true;
            busyNanos = nowNanos;
            sent = receipt.answered().count() >= sent.count() ? receipt.answered() : sent;
        } else {
            from.close("A zone that is called sends only receipts.");
        }
    }

    private void judge(SignedLink open, Outflow live) {
        String finding = receipt.answers(live) ? "" : describeConflict(live);
        conflict.report(finding);
        if (finding.isEmpty() != announcedConflict.isEmpty()) {
            announcedConflict = finding;
            sent = receipt.answered();
            open.send(new Frame.Conflict(finding));
        }
    }

    private String describeConflict(Outflow live) {
        long answered = receipt.answered().count();
        long settled = live.settled().count();
        String finding = answered < settled
                ? "Zone " + neighbour + " is in an older state than zone " + zone + " has seen, so entities are missing"
                : "Zone " + zone + " and zone " + neighbour
                        + " remember different hand-overs, so entities may be doubled";
        return finding + ": sent=" + live.end().count() + " settled=" + settled + " answered=" + answered
                + ". Hand-overs from " + zone + " to " + neighbour + " wait. Load the latest save of the zone that was"
                + " restored, or accept it with reconcile(\"" + neighbour + "\") in zone " + zone + ".";
    }

    // A message can be lost with a leader's tick, so it is repeated until the ledger shows it.
    private void submitReceipt(Outflow live, long nowNanos) {
        int count = live.countBefore(receipt.answered());
        if (count > 0 && (receiptIsNew || nowNanos - submittedNanos >= REPEAT_NANOS)) {
            submittedNanos = nowNanos;
            receiptIsNew = !inbox.test(new Answered(
                    neighbour, receipt, passengers.followersOf(live.waiting().subList(0, count))));
        }
    }

    private void deliver(SignedLink open, Outflow durable, long nowNanos) {
        int end = durable.passes(sent) ? Math.min(durable.waiting().size(), Inflow.WINDOW) : 0;
        while (end > 0 && durable.countBefore(sent) < end && open.queuedBytes() < MAX_QUEUED_BYTES) {
            Outflow.Entry next = durable.waiting().get(durable.countBefore(sent));
            open.send(new Frame.Delivery(
                    sent, durable.settled().count(), next.parcel(), passengers.identitiesIn(next.parcel())));
            sent = next.mark();
        }
        if (open.queuedBytes() > 0 || sent.equals(receipt.answered())) {
            busyNanos = nowNanos;
        } else if (nowNanos - busyNanos > Gateway.TIMEOUT.toNanos()) {
            open.close("No receipt has come, so the parcels will be sent again.");
        }
    }
}
