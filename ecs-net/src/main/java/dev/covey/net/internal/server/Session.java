package dev.covey.net.internal.server;

import dev.covey.net.delta.DeltaBaseline;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;

/** All that the server keeps for one admitted client. In each phase of a tick, one thread uses it. */
public final class Session {
    final int id;
    final Connection connection;
    final View view;
    final Budget budget;
    final Intake intake;
    final Outbox outbox = new Outbox();
    final BulkRecords bulk = new BulkRecords(this);
    Codebook codebook;
    long roundTripNanos;

    private final String token;
    private long welcomeTicket;
    private boolean welcomed;

    Session(
            int id,
            String token,
            Connection connection,
            Schema schema,
            Sources sources,
            Codebook codebook,
            int bytesPerTick) {
        this.id = id;
        this.token = token;
        this.connection = connection;
        this.codebook = codebook;
        view = new View(id, sources);
        budget = new Budget(bytesPerTick);
        intake = new Intake(this, schema);
    }

    void welcome(Welcome welcome) {
        welcomeTicket = connection.outgoing(Connection.MESSAGES).send(welcome.encode());
    }

    boolean isWelcomed() {
        welcomed = welcomed || connection.outgoing(Connection.MESSAGES).isDelivered(welcomeTicket);
        return welcomed;
    }

    public int id() {
        return id;
    }

    public String token() {
        return token;
    }

    public Connection connection() {
        return connection;
    }

    public void bytesPerTick(int bytes) {
        budget.bytesPerTick(bytes);
    }

    public boolean sees(long key) {
        return view.baseline.handleOf(key) != DeltaBaseline.NONE;
    }

    /** Returns the number of entities and resources in view. */
    public int visibleCount() {
        return view.baseline.size();
    }

    public long inputTicks() {
        return intake.inputs.taken() + intake.inputs.missed();
    }

    public long missedInputs() {
        return intake.inputs.missed();
    }

    /** Returns how many datagrams, unreliable messages and inputs were dropped on this side. */
    public long dropped() {
        return connection.droppedDatagrams() + outbox.dropped() + intake.droppedMessages() + intake.inputs.dropped();
    }

    public long divergences() {
        return intake.divergences();
    }
}
