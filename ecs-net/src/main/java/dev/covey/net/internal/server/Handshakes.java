package dev.covey.net.internal.server;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The connections that are not a client's yet, or no longer. They get no state. */
final class Handshakes {
    /** How many handshakes go on at once. Further links wait in the transport. */
    static final int MAX_HANDSHAKES = 512;

    private static final System.Logger LOG = System.getLogger("dev.covey.net");
    private static final Connection.Receiver IGNORE_PAYLOADS = payload -> true;

    private final ServerTransport transport;
    private final ServerSettings settings;
    private final Map<String, List<String>> types;
    private final List<Handshake> pending = new ArrayList<>();
    private long refused;

    Handshakes(ServerTransport transport, ServerSettings settings, Schema schema) {
        this.transport = transport;
        this.settings = settings;
        types = schema.describe();
    }

    long refused() {
        return refused;
    }

    /** Moves every handshake on. {@code admit} gets a connection with its token, and returns false if there is no place. */
    void serve(long nowNanos, BiPredicate<Connection, String> admit) {
        Link link;
        while (pending.size() < MAX_HANDSHAKES && (link = transport.accept()) != null) {
            pending.add(new Handshake(Connection.accept(link, settings.timeoutNanos(), nowNanos), nowNanos));
        }
        pending.removeIf(handshake -> serve(handshake, nowNanos, admit));
    }

    /** Keeps an ended connection until the client has heard why. */
    void linger(Connection connection) {
        pending.add(new Handshake(connection, 0));
    }

    void close(String reason) {
        pending.forEach(handshake -> handshake.connection.abort(reason));
        pending.clear();
    }

    // Returns whether the handshake is done with.
    private boolean serve(Handshake handshake, long nowNanos, BiPredicate<Connection, String> admit) {
        Connection connection = handshake.connection;
        connection.receive(nowNanos, Intake.MAX_DATAGRAMS_PER_TICK, IGNORE_PAYLOADS);
        if (connection.closeReason() != null) {
            return connection.isFinished();
        }
        if (handshake.verdict == null) {
            readHello(handshake);
        }
        if (handshake.verdict != null && handshake.verdict.isDone()) {
            return conclude(handshake, handshake.verdict, admit);
        } else if (nowNanos - handshake.arrivedNanos > settings.timeoutNanos()) {
            turnAway(connection, "The handshake took more than " + settings.timeoutNanos() / 1_000_000 + " ms.", false);
        } else if (connection.isWritable()) {
            connection.begin(false).writeBit(false);
            connection.finish();
        }
        return false;
    }

    // Returns whether the client was admitted.
    private boolean conclude(
            Handshake handshake, CompletableFuture<Boolean> verdict, BiPredicate<Connection, String> admit) {
        Connection connection = handshake.connection;
        Throwable failure = verdict.handle((passed, thrown) -> thrown).join();
        if (failure != null) {
            LOG.log(System.Logger.Level.WARNING, "Checking a client's token failed.", failure);
            turnAway(connection, "The server could not check the token. Try again.", false);
        } else if (!Boolean.TRUE.equals(verdict.join())) {
            turnAway(connection, "The server refused the token.", true);
        } else if (admit.test(connection, handshake.token)) {
            return true;
        } else {
            turnAway(connection, "The server is full: maxClients=" + settings.maxClients() + ".", false);
        }
        return false;
    }

    private void readHello(Handshake handshake) {
        try {
            byte[] message = handshake.connection.incoming(Connection.MESSAGES).poll(Hello.MAX_BYTES);
            if (message != null) {
                Hello hello = Hello.decode(message);
                String conflict = hello.conflictWith(settings.gameVersion(), types);
                if (conflict != null) {
                    turnAway(handshake.connection, conflict, true);
                } else {
                    handshake.token = hello.token();
                    handshake.verdict =
                            CompletableFuture.completedFuture(hello.token()).thenCompose(settings.authenticator());
                }
            }
        } catch (FormatException e) {
            turnAway(handshake.connection, "The handshake made no sense: " + e.getMessage(), true);
        }
    }

    private void turnAway(Connection connection, String reason, boolean forGood) {
        refused++;
        LOG.log(System.Logger.Level.DEBUG, () -> "Turned " + connection.peer() + " away. " + reason);
        if (forGood) {
            connection.refuse(reason);
        } else {
            connection.close(reason);
        }
    }

    private static final class Handshake {
        final Connection connection;
        final long arrivedNanos;
        String token = "";

        @Nullable
        CompletableFuture<Boolean> verdict;

        Handshake(Connection connection, long arrivedNanos) {
            this.connection = connection;
            this.arrivedNanos = arrivedNanos;
        }
    }
}
