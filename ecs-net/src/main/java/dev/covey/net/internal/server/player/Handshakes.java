package dev.covey.net.internal.server.player;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.Admission;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Redirects;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.SystemUses;
import dev.covey.net.internal.protocol.TypeList;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.receive.UplinkReader;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The connections that are not a client's yet, or no longer. They get no state. */
public final class Handshakes {
    /** How many handshakes go on at once. Further links wait in the transport. */
    static final int MAX_HANDSHAKES = 512;

    private static final int MAX_PARKED = Inputs.MAX_PLAYERS;
    private static final int MIN_DISTINCT_CHARS = 8;
    private static final Log LOG = Log.named("dev.covey.net");
    private static final Connection.Receiver IGNORE_PAYLOADS = payload -> true;

    private final ServerTransport transport;
    private final ServerSettings settings;
    private final Schema schema;
    private final PluginAccess access;
    private final Transfers transfers;
    private final GameDescription types;
    private final List<Handshake> pending = new ArrayList<>();
    // Apart from the pending ones, since admitting one of those may end a connection.
    private final List<Handshake> ended = new ArrayList<>();
    private final ArrayDeque<Parked> parked = new ArrayDeque<>();
    private final byte[] discarded = new byte[Link.MAX_DATAGRAM_BYTES];
    private long refused;

    public Handshakes(
            ServerTransport transport,
            ServerSettings settings,
            Schema schema,
            PluginAccess access,
            Transfers transfers) {
        this.transfers = transfers;
        this.transport = transport;
        this.settings = settings;
        this.schema = schema;
        this.access = access;
        types = schema.describe();
    }

    public long refused() {
        return refused;
    }

    /** Moves every handshake on. {@code admit} returns false if there is no place. */
    public void serve(long nowNanos, Predicate<Applicant> admit) {
        pending.addAll(ended);
        ended.clear();
        Link link;
        while (pending.size() < MAX_HANDSHAKES && (link = nextLink()) != null) {
            pending.add(new Handshake(Connection.accept(link, settings.timeoutNanos(), nowNanos), nowNanos));
        }
        pending.removeIf(handshake -> serve(handshake, nowNanos, admit));
    }

    /** Keeps an ended connection until the client has heard why. */
    public void linger(Connection connection) {
        ended.add(new Handshake(connection, 0));
    }

    /** Tells an applicant that was taken where its player is now, or to try again if that is not settled yet. */
    public void sendOn(Connection connection, String fingerprint) {
        Handshake handshake = new Handshake(connection, transport.nanoTime());
        handshake.isRedirected = true;
        ended.add(handshake);
        transfers
                .redirectOf(fingerprint)
                .ifPresentOrElse(
                        redirect -> Redirects.send(redirect, connection),
                        () -> connection.interrupt("The player is on the way to another server."));
    }

    /** Turns away an applicant that was taken, and for which there proved to be no place. */
    public void turnAwayAsFull(Connection connection) {
        turnAway(connection, fullReason(), false);
        linger(connection);
    }

    /**
     * Holds the links that arrive without a word, so that a client with several addresses goes by the one that answers. The next
     * {@link #serve} takes them up, which spares their clients the transport's handshake after an election.
     */
    public void park(long nowNanos) {
        Link link;
        while (parked.size() < MAX_PARKED && (link = transport.accept()) != null) {
            parked.add(new Parked(link, nowNanos));
        }
        parked.removeIf(waiting -> isOver(waiting, nowNanos));
    }

    public void close(String reason) {
        pending.forEach(handshake -> handshake.connection.abort(reason));
        pending.clear();
        ended.forEach(handshake -> handshake.connection.abort(reason));
        ended.clear();
    }

    private @Nullable Link nextLink() {
        return parked.isEmpty() ? transport.accept() : parked.remove().link();
    }

    private boolean isOver(Parked waiting, long nowNanos) {
        // What a client sends is repeated until it is answered, so none of it needs to be kept.
        int reads = 0;
        while (reads < UplinkReader.MAX_DATAGRAMS_PER_TICK && waiting.link().receive(discarded) >= 0) {
            reads++;
        }
        boolean over = !waiting.link().isOpen() || nowNanos - waiting.sinceNanos() > settings.timeoutNanos();
        if (over) {
            waiting.link().close();
        }
        return over;
    }

    // Returns whether the handshake is done with.
    private boolean serve(Handshake handshake, long nowNanos, Predicate<Applicant> admit) {
        Connection connection = handshake.connection;
        connection.receive(nowNanos, UplinkReader.MAX_DATAGRAMS_PER_TICK, IGNORE_PAYLOADS);
        if (connection.closeReason() != null) {
            return connection.isFinished();
        }
        if (handshake.verdict == null && !handshake.isRedirected) {
            readHello(handshake);
        }
        if (handshake.verdict != null && handshake.verdict.isDone()) {
            return conclude(handshake, handshake.verdict, admit);
        } else if (nowNanos - handshake.arrivedNanos > settings.timeoutNanos()) {
            turnAway(connection, "The handshake took more than " + settings.timeoutNanos() / 1_000_000 + " ms.", false);
        } else if (connection.isWritable()) {
            connection.begin(handshake.isRedirected).writeBit(false);
            connection.finish();
        }
        return false;
    }

    // Returns whether the client was admitted.
    private boolean conclude(Handshake handshake, CompletableFuture<Admission> verdict, Predicate<Applicant> admit) {
        Connection connection = handshake.connection;
        Throwable failure = verdict.handle((passed, thrown) -> thrown).join();
        Admission admission = failure == null ? verdict.join() : null;
        String vouched = transfers.redeem(handshake.ticket);
        if (vouched != null && (admission == null || admission instanceof Admission.Refused)) {
            // The last server has checked the player. The game is not shown a token that has not passed.
            admission = Admission.account("");
            handshake.token = "";
        }
        if (admission == null) {
            LOG.warning("Checking a client's token failed. " + handshake.withoutToken(traceOf(failure)));
            turnAway(connection, "The server could not check the token. Try again.", false);
        } else if (admission instanceof Admission.Refused refusal) {
            turnAway(connection, handshake.withoutToken(refusal.reason()), true);
        } else if (admit.test(new Applicant(
                connection,
                handshake.token,
                handshake.resumption,
                admission,
                handshake.types,
                handshake.ticket,
                vouched))) {
            return true;
        } else {
            turnAway(connection, fullReason(), false);
        }
        return false;
    }

    private void readHello(Handshake handshake) {
        try {
            byte[] message = handshake.connection.incoming(Connection.BULK).poll(Hello.MAX_BYTES);
            if (message != null) {
                Hello hello = Hello.decode(message);
                String conflict = hello.conflictWith(settings.gameVersion(), types, new SystemUses(schema, access));
                if (conflict != null) {
                    turnAway(handshake.connection, conflict, true);
                } else {
                    handshake.types = TypeList.of(schema, hello.types());
                    handshake.token = hello.token();
                    handshake.ticket = hello.ticket();
                    handshake.resumption = hello.resumption();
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
        LOG.debug(() -> "Turned " + connection.peer() + " away. " + reason);
        if (forGood) {
            connection.refuse(reason);
        } else {
            connection.close(reason);
        }
    }

    private String fullReason() {
        return "The server is full: maxClients=" + settings.maxClients() + ".";
    }

    private static String traceOf(@Nullable Throwable failure) {
        if (failure == null) {
            return "The check gave null.";
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    private record Parked(Link link, long sinceNanos) {}

    private static final class Handshake {
        final Connection connection;
        final long arrivedNanos;
        boolean isRedirected;
        String token = "";
        String ticket = "";
        Resumption resumption = Resumption.NONE;
        TypeList types = new TypeList(List.of(), List.of(), List.of());

        @Nullable
        CompletableFuture<Admission> verdict;

        Handshake(Connection connection, long arrivedNanos) {
            this.connection = connection;
            this.arrivedNanos = arrivedNanos;
        }

        // The game's own texts may quote the token, and they are logged. A short one is replaced only as a word of its
        // own.
        String withoutToken(String text) {
            return token.isEmpty()
                    ? text
                    : text.replaceAll(
                            token.length() < MIN_DISTINCT_CHARS
                                    ? "(?<!\\w)" + Pattern.quote(token) + "(?!\\w)"
                                    : Pattern.quote(token),
                            "<token>");
        }
    }
}
