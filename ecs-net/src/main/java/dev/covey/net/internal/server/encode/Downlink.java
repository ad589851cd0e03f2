package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.wire.BitWriter;
import org.agrona.collections.LongArrayList;

/** What the encoder remembers of one client between revisions. In each phase of a tick, one thread uses it. */
public final class Downlink {
    final Connection connection;
    final ClientView view;
    final ByteBudget budget;
    final Outbox outbox;
    final BulkRecords bulk;
    final ObjectSends objectSends;
    final ReportSends reports = new ReportSends();
    Codebook codebook;
    long roundTripNanos;

    private final LongArrayList acknowledged = new LongArrayList();
    private long welcomeTicket;
    private boolean welcomed;
    private boolean hasArrival;
    private long arrival;

    public Downlink(Connection connection, ClientView view, Outbox outbox, Codebooks codebooks, int bytesPerTick) {
        this.connection = connection;
        this.view = view;
        this.outbox = outbox;
        budget = new ByteBudget(bytesPerTick);
        objectSends = new ObjectSends(view);
        bulk = new BulkRecords(connection, view, objectSends);
        codebook = codebooks.forAge(1);
    }

    public void welcome(Welcome welcome) {
        welcomeTicket = connection.outgoing(Connection.BULK).send(welcome.encode());
    }

    public boolean isWelcomed() {
        welcomed = welcomed || connection.outgoing(Connection.BULK).isDelivered(welcomeTicket);
        return welcomed;
    }

    public long droppedMessages() {
        return outbox.dropped();
    }

    public void bytesPerTick(int bytes) {
        budget.bytesPerTick(bytes);
    }

    /** Copies the round trip from the connection while that is in the cache, for {@link Codebooks#assign}. */
    public void noteRoundTrip() {
        roundTripNanos = connection.roundTripNanos();
    }

    public void noteAcknowledgement(long sequence) {
        acknowledged.addLong(sequence);
        reports.noteAcknowledged(sequence);
    }

    /** Sets what a predicting client is told with the next revision. */
    public void report(PredictionReport report) {
        reports.offer(report);
    }

    /** Call it before the view is updated. */
    public void holdBackReusedIds() {
        outbox.holdBackReusedIds(view);
    }

    /** Updates the baseline. That waits until the revision is written, so that its memory is fetched once in a tick. */
    public void applyAcknowledgements() {
        for (int i = 0; i < acknowledged.size(); i++) {
            view.baseline.acknowledgePacket(acknowledged.getLong(i));
        }
        acknowledged.clear();
    }

    /** Notes the revision in which input arrived, less the client's beat. The greatest is reported. It wraps at 16 bits. */
    public void noteArrival(long lag) {
        arrival = !hasArrival || (short) (lag - arrival) > 0 ? lag : arrival;
        hasArrival = true;
    }

    /** Tells the client how the revisions in which its datagrams arrive compare with its own count, for its clock. */
    void reportArrival(BitWriter out) {
        out.writeBit(hasArrival);
        if (hasArrival) {
            out.write(arrival, Short.SIZE);
            hasArrival = false;
        }
    }
}
