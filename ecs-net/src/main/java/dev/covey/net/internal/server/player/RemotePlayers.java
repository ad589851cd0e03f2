package dev.covey.net.internal.server.player;

import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.net.Presence;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.encode.Outbox;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The players who are present or away, by number. Each has the number that the world's {@link PlayerTable} gives its identity.
 * A connection never changes its number: if a load gives a player another, the connection is interrupted, and resumes under that.
 */
public final class RemotePlayers implements Seats.Holder {
    static final int MAX_MESSAGES_PER_STEP = 1 << 16;
    static final String RECONNECTED = "The client has connected again.";
    static final String REPLACED =
            "The same player has connected from elsewhere. Each player needs a token or account of their own.";
    static final String RENUMBERED = "The server has given this player another number.";
    static final String OVERFLOW = "Reliable messages are sent faster than this client takes them: limit="
            + Outbox.MAX_RELIABLE_BYTES + " bytes waiting. Send fewer, or raise the budget.";
    static final String RESTORED = "The server has restored or loaded another state.";

    private final PluginAccess access;
    private final Schema schema;
    private final ServerSettings settings;
    private final ClientSessions sessions;
    private final Handshakes handshakes;
    private final Transfers transfers;
    private final LostMessages lost;
    private final SecureRandom random = new SecureRandom();
    private final PresenceNotices notices = new PresenceNotices();
    private final NavigableMap<Integer, RemotePlayer> byNumber = new TreeMap<>();
    // What ended connections and departed players have left for the next step.
    private final List<Object> lastMessages = new ArrayList<>();
    private final List<PlayerInput> resets = new ArrayList<>();
    private PlayerTable table = new PlayerTable(random.nextLong());
    private long latestNanos;

    public RemotePlayers(
            PluginAccess access,
            Schema schema,
            ServerSettings settings,
            ClientSessions sessions,
            Handshakes handshakes,
            Transfers transfers,
            LostMessages lost) {
        this.access = access;
        this.schema = schema;
        this.settings = settings;
        this.sessions = sessions;
        this.handshakes = handshakes;
        this.transfers = transfers;
        this.lost = lost;
    }

    @Override
    public Collection<RemotePlayer> all() {
        return byNumber.values();
    }

    @Override
    public @Nullable RemotePlayer find(int number) {
        return byNumber.get(number);
    }

    public Seats seats(IntPredicate named) {
        return new Seats(settings, table, notices, this, () -> freeNumber(named));
    }

    @Override
    public void await(int number, long extraNanos) {
        RemotePlayer player = find(number);
        player = player == null ? add(number, table.fingerprintOf(number), 0) : player;
        player.awaySinceNanos = latestNanos + extraNanos;
    }

    @Override
    public void release(int number, String reason) {
        RemotePlayer player = find(number);
        if (player != null) {
            player.messages.readRest();
            dismiss(player, reason);
        }
    }

    @Override
    public boolean holdsMessagesOf(int number) {
        RemotePlayer player = find(number);
        return player != null && player.messages.holdsAny();
    }

    @Override
    public Presence presence(int number) {
        RemotePlayer player = find(number);
        if (player == null) {
            return Presence.GONE;
        }
        return player.session == null ? Presence.AWAY : Presence.PRESENT;
    }

    /** Returns whether a number is or was a client's, and so not that of somebody who plays on the server itself. */
    public boolean isRemote(int number) {
        return table.has(number);
    }

    /**
     * Gives a connection to its player, and returns false if there is no place for a new one.
     *
     * @param named tests whether the world names a number
     */
    public boolean admit(Applicant applicant, IntPredicate named, SessionOpener opener) {
        Login login = Login.of(applicant, random);
        String fingerprint = transfers.fingerprintOf(applicant, login, table);
        int number = table.numberOf(fingerprint);
        RemotePlayer player = find(number);
        if (player == null) {
            if (transfers.bars(fingerprint, number)) {
                handshakes.sendOn(applicant.connection(), fingerprint);
                return true;
            }
            number = number == Owners.NOBODY ? freeNumber(named) : number;
            if (number == Owners.NOBODY || byNumber.size() >= settings.maxClients()) {
                return false;
            }
            table.assign(number, fingerprint);
            player = add(number, fingerprint, 0);
        }
        player.login = applicant.vouched() == null ? login : player.login;
        connect(player, applicant, login.secret(), opener);
        return true;
    }

    /** Reads what has arrived, and notes whose connection or grace period has ended. */
    public void receive(long nowNanos, long revision, long tick, float tickSeconds) {
        latestNanos = nowNanos;
        boolean congested = false;
        for (RemotePlayer player : all()) {
            congested |= player.outbox.isCongested();
        }
        for (RemotePlayer player : all()) {
            transfers.direct(player.messages, player.number, player.fingerprint);
            player.messages.pace(congested, tickSeconds);
        }
        sessions.forEachShare(share -> share.forEach(session -> session.uplink().receive(nowNanos, revision, tick)));
        for (RemotePlayer player : all().toArray(new RemotePlayer[0])) {
            check(player, nowNanos);
        }
    }

    /** Adds to a step's input what the players have sent, and the news of who came and went. */
    public void addMessages(List<Object> messages) {
        for (RemotePlayer player : all()) {
            if (messages.size() < MAX_MESSAGES_PER_STEP) {
                player.messages.drainTo(messages);
            }
        }
        messages.addAll(lastMessages);
        lastMessages.clear();
        notices.addDue(messages, table, this::presence);
    }

    /** Adds the inputs that bring those to rest whose connections have ended. */
    public void addResets(List<PlayerInput> inputs) {
        inputs.addAll(resets);
        resets.clear();
    }

    public void afterStep(TickInput input) {
        notices.afterStep(input.messages(), table);
        attachTable();
    }

    /** Notes that a step threw although these messages were on their second try. */
    public void afterFailedRetry(List<Object> messages) {
        notices.abandon(messages);
    }

    public void attachTable() {
        table.attachTo(access);
    }

    /**
     * Takes on the table of a world that has been restored or loaded. If it came with none, the numbers that it names belong to nobody.
     *
     * @param named gives those numbers
     */
    public void adoptTable(Supplier<BitSet> named, long nowNanos) {
        PlayerTable restored = PlayerTable.attachedTo(access);
        if (restored == null) {
            restored = new PlayerTable(table.salt());
            for (int number : named.get().stream()
                    .filter(each -> each >= settings.firstClient())
                    .toArray()) {
                restored.assign(number, PlayerTable.UNASSIGNED);
            }
        }
        restored.complete(table);
        table = restored;
        lastMessages.clear();
        resets.clear();
        renumber(named, nowNanos);
    }

    /** Gives a number to an account. */
    public void assign(int number, String account, Supplier<BitSet> named, long nowNanos) {
        table.assign(number, table.fingerprintOf(new Login(false, account)));
        renumber(named, nowNanos);
    }

    /** Ends a player's stay, and tells the client not to come back by itself. */
    public void kick(RemotePlayer player, String reason) {
        if (player.session != null) {
            player.session.connection().refuse(reason);
        }
        dismiss(player, reason);
    }

    public void close(String reason) {
        sessions.all().forEach(session -> session.connection().abort(reason));
        List.copyOf(all()).forEach(player -> dismiss(player, reason));
    }

    private int freeNumber(IntPredicate named) {
        return table.freeNumber(settings.firstClient(), settings.maxClients(), named.or(byNumber::containsKey));
    }

    private RemotePlayer add(int number, String fingerprint, long nowNanos) {
        RemotePlayer player = new RemotePlayer(number, fingerprint, schema, settings.bytesPerTick(), nowNanos);
        byNumber.put(number, player);
        return player;
    }

    private void connect(RemotePlayer player, Applicant applicant, String secret, SessionOpener opener) {
        boolean resumes = player.sessionId != Resumption.NO_SESSION
                && player.sessionId == applicant.resumption().session();
        if (player.session != null && !resumes) {
            player.session.connection().refuse(REPLACED);
        }
        disconnect(player, RECONNECTED);
        player.messages.receiveFrom(applicant.connection(), resumes);
        if (resumes) {
            player.outbox.resume();
        } else {
            player.sessionId = random.nextLong() | 1;
            player.outbox.startOver(applicant.connection(), message -> lost.add(player.number, message));
        }
        ClientSession session = opener.open(player, applicant, new Resumption(secret, player.sessionId));
        player.session = session;
        sessions.add(session);
        notices.note(player.number, RESTORED);
    }

    private void check(RemotePlayer player, long nowNanos) {
        Connection connection = player.session == null ? null : player.session.connection();
        String reason = connection == null ? null : connection.closeReason();
        if (player.outbox.isOverflowing()) {
            dismiss(player, OVERFLOW);
        } else if (connection == null) {
            if (nowNanos - player.awaySinceNanos >= settings.graceNanos()) {
                player.messages.readRest();
                dismiss(player, settings.graceIsOver());
            }
        } else if (reason != null && connection.isInterrupted() && settings.graceNanos() > 0) {
            disconnect(player, reason);
            player.awaySinceNanos = nowNanos;
        } else if (reason != null) {
            if (connection.isRefused() || connection.isInterrupted()) {
                player.messages.readRest();
            }
            dismiss(player, reason);
        }
    }

    private void disconnect(RemotePlayer player, String reason) {
        ClientSession session = player.session;
        if (session != null) {
            player.session = null;
            player.outbox.disconnect();
            session.connection().interrupt(reason);
            sessions.remove(session);
            handshakes.linger(session.connection());
            resets.addAll(session.uplink().inputs.resets());
        }
        notices.note(player.number, reason);
    }

    private void dismiss(RemotePlayer player, String reason) {
        player.messages.drainTo(lastMessages);
        byNumber.remove(player.number);
        abandon(player, reason);
    }

    private void abandon(RemotePlayer player, String reason) {
        disconnect(player, reason);
        player.outbox.abandon(message -> lost.add(player.number, message));
    }

    // Those whom the table knows go first, so that nobody else takes their numbers.
    private void renumber(Supplier<BitSet> named, long nowNanos) {
        List<RemotePlayer> players = List.copyOf(all());
        byNumber.clear();
        List<RemotePlayer> unknown = new ArrayList<>();
        for (RemotePlayer player : players) {
            player.fingerprint = player.login == null ? player.fingerprint : table.fingerprintOf(player.login);
            if (table.numberOf(player.fingerprint) == Owners.NOBODY
                    && player.login != null
                    && !table.has(player.number)) {
                table.assign(player.number, player.fingerprint);
            }
            if (table.numberOf(player.fingerprint) == Owners.NOBODY) {
                unknown.add(player);
            } else {
                place(player, table.numberOf(player.fingerprint), nowNanos);
            }
        }
        BitSet inWorld = unknown.isEmpty() ? new BitSet() : named.get();
        for (RemotePlayer player : unknown) {
            int number = player.login == null ? Owners.NOBODY : freeNumber(inWorld::get);
            if (number == Owners.NOBODY) {
                abandon(player, RESTORED);
            } else {
                table.assign(number, player.fingerprint);
                place(player, number, nowNanos);
            }
        }
        notices.reconcile(table, this::presence, (number, fingerprint) -> add(number, fingerprint, nowNanos));
        attachTable();
    }

    private void place(RemotePlayer player, int number, long nowNanos) {
        if (number != player.number) {
            player.awaySinceNanos = player.session == null ? player.awaySinceNanos : nowNanos;
            disconnect(player, RENUMBERED);
            player.number = number;
            player.messages.renumber(number);
        }
        byNumber.put(number, player);
    }

    /** Makes the stages that serve one connection, and welcomes the client. */
    @FunctionalInterface
    public interface SessionOpener {
        ClientSession open(RemotePlayer player, Applicant applicant, Resumption resumption);
    }
}
