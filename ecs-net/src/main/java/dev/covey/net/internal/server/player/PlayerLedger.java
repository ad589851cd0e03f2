package dev.covey.net.internal.server.player;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Log;
import dev.covey.net.Presence;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StoredEvents;
import dev.covey.net.internal.server.encode.OutgoingMessage;
import dev.covey.net.internal.server.receive.UplinkReader;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The players of a logged server. It is to committed entries what {@link RemotePlayers} is to connections, and reads no clock, link or
 * generator, so every node holds the same. A link is only a number here, and what comes from one that has ended is passed over.
 */
public final class PlayerLedger implements Seats.Holder {
    private static final Log LOG = Log.named("dev.covey.net");
    private static final String NEW_LEADER = "Another server has taken over.";

    private final Schema schema;
    private final ServerSettings settings;
    private final LostMessages lost;
    private final LinkEnder ender;
    private final PresenceNotices notices = new PresenceNotices();
    private final NavigableMap<Integer, LoggedPlayer> byNumber = new TreeMap<>();
    private final Long2ObjectHashMap<LoggedPlayer> byLink = new Long2ObjectHashMap<>();
    // The numbers whose inputs the next step puts back to their initial values.
    private final BitSet toRest = new BitSet();
    // It is empty between steps.
    private final List<Object> lastMessages = new ArrayList<>();
    private PlayerTable table = new PlayerTable(0);

    public PlayerLedger(Schema schema, ServerSettings settings, LostMessages lost, LinkEnder ender) {
        this.schema = schema;
        this.settings = settings;
        this.lost = lost;
        this.ender = ender;
    }

    /** Returns the table of players that an app has, for {@link #found}. */
    public static byte[] tableOf(PluginAccess access) {
        return Objects.requireNonNull(PlayerTable.attachedTo(access)).encode();
    }

    /** Returns each player's bytes in what {@link #write} wrote. */
    public static Map<Integer, byte[]> readPlayers(ByteReader in) {
        Map<Integer, byte[]> players = new TreeMap<>();
        for (int left = in.readBelow(Inputs.MAX_PLAYERS + 1, "a count of players"); left > 0; left--) {
            players.put(in.readBelow(Inputs.MAX_PLAYERS, "a player's number"), in.readBytes());
        }
        return players;
    }

    /** Returns the hash that stands for an identity in the log. */
    public String fingerprint(Login login) {
        return table.fingerprintOf(login);
    }

    /** Does the same for a connection, whose player may be from another server or have gone on to one. */
    public String fingerprint(Applicant applicant, Login login, Transfers transfers) {
        return transfers.fingerprintOf(applicant, login, table);
    }

    /** Returns whether a player is gone, and belongs to another server. */
    public boolean isBarred(String fingerprint, Transfers transfers) {
        int number = table.numberOf(fingerprint);
        return find(number) == null && transfers.bars(fingerprint, number);
    }

    /** Says, before a step's commands, whose messages the game gets. */
    public void directMessages(Transfers transfers) {
        for (LoggedPlayer player : all()) {
            transfers.direct(player.messages, player.number, player.fingerprint);
        }
    }

    public Seats seats(Supplier<BitSet> named) {
        return new Seats(settings, table, notices, this, () -> freeNumber(named));
    }

    @Override
    public void await(int number, long extraNanos) {
        LoggedPlayer player = find(number);
        player = player == null ? add(number, table.fingerprintOf(number)) : player;
        player.awayNanos = -extraNanos;
    }

    @Override
    public void release(int number, String reason) {
        LoggedPlayer player = find(number);
        if (player != null) {
            release(player, reason);
        }
    }

    @Override
    public Collection<LoggedPlayer> all() {
        return byNumber.values();
    }

    @Override
    public @Nullable LoggedPlayer find(int number) {
        return byNumber.get(number);
    }

    public @Nullable LoggedPlayer atLink(long link) {
        return byLink.get(link);
    }

    @Override
    public boolean holdsMessagesOf(int number) {
        LoggedPlayer player = find(number);
        return player != null && player.messages.holdsAny();
    }

    @Override
    public Presence presence(int number) {
        LoggedPlayer player = find(number);
        if (player == null) {
            return Presence.GONE;
        }
        return player.link == LoggedPlayer.NO_LINK ? Presence.AWAY : Presence.PRESENT;
    }

    /** Takes on the first leader's table, which has that node's salt and may be from a save. */
    public void found(byte[] firstTable) {
        table = PlayerTable.decode(firstTable);
        table.numbers().forEach(toRest::set);
        awaitTheOthers();
    }

    /** Notes that the links of the last leader are gone. */
    public void beginTerm() {
        all().forEach(player -> disconnect(player, NEW_LEADER));
    }

    /**
     * Gives a link to its player, or returns null if there is no place for a new one.
     *
     * @param shown the session that the client would resume
     * @param fresh the session that it gets otherwise
     * @param named gives the numbers that the world names
     */
    public @Nullable LoggedPlayer admit(long link, String fingerprint, long shown, long fresh, Supplier<BitSet> named) {
        int number = table.numberOf(fingerprint);
        LoggedPlayer player = find(number);
        if (player == null) {
            if (byNumber.size() >= settings.maxClients()) {
                return null;
            }
            number = number == Owners.NOBODY ? freeNumber(named) : number;
            if (number == Owners.NOBODY) {
                return null;
            }
            table.assign(number, fingerprint);
            player = add(number, fingerprint);
        }
        if (shown != Resumption.NO_SESSION && shown == player.session) {
            disconnect(player, RemotePlayers.RECONNECTED);
        } else {
            refuse(player, RemotePlayers.REPLACED);
            player.messages.startOver();
            player.backlog.startOver(lossesOf(player));
            player.session = fresh;
        }
        player.link = link;
        player.awayNanos = 0;
        byLink.put(link, player);
        notices.note(player.number, RemotePlayers.RECONNECTED);
        return player;
    }

    /** Notes that a connection has ended through nobody's fault, so that the player is away. */
    public void interrupt(LoggedPlayer player, String reason) {
        if (settings.graceNanos() > 0) {
            disconnect(player, reason);
        } else {
            release(player, reason);
        }
    }

    /** Ends a player's stay, and still delivers all that the client was told has arrived. */
    public void release(LoggedPlayer player, String reason) {
        player.messages.readRest();
        dismiss(player, reason);
    }

    /** Ends a player's stay, and tells the client not to come back by itself. */
    public void kick(LoggedPlayer player, String reason) {
        refuse(player, reason);
        dismiss(player, reason);
    }

    /** Ends a player's stay. */
    public void dismiss(LoggedPlayer player, String reason) {
        player.messages.drainTo(lastMessages);
        byNumber.remove(player.number);
        disconnect(player, reason);
        notices.note(player.number, reason);
        player.backlog.abandon(lossesOf(player));
    }

    public void addUnreliable(LoggedPlayer player, byte[] bytes) {
        try {
            player.messages.addUnreliable(bytes);
        } catch (FormatException e) {
            dismiss(player, UplinkReader.reasonFor(e));
        }
    }

    /** Gives a number to an identity. Whoever is in the way, or had another, reconnects under a new one. */
    public void assign(int number, String fingerprint, Supplier<BitSet> named) {
        LoggedPlayer moved = find(table.numberOf(fingerprint));
        LoggedPlayer displaced = find(number);
        if (moved != null && moved.number == number) {
            return;
        }
        table.assign(number, fingerprint);
        if (displaced != null) {
            int other = displaced.session == Resumption.NO_SESSION ? Owners.NOBODY : freeNumber(named);
            if (other == Owners.NOBODY) {
                release(displaced, RemotePlayers.RENUMBERED);
            } else {
                table.assign(other, displaced.fingerprint);
                move(displaced, other);
            }
        }
        if (moved != null) {
            move(moved, number);
        }
        awaitTheOthers();
    }

    /** Lets time pass, and adds to a step's input what the players have sent and the news of who came and went. */
    public void addMessages(List<Object> messages, long elapsedNanos, float tickSeconds, boolean leaderIsCongested) {
        LoggedPlayer[] players = all().toArray(new LoggedPlayer[0]);
        boolean congested = leaderIsCongested;
        for (LoggedPlayer player : players) {
            congested |= player.backlog.isCongested();
        }
        for (LoggedPlayer player : players) {
            player.messages.pace(congested, tickSeconds);
            player.awayNanos += player.link == LoggedPlayer.NO_LINK ? elapsedNanos : 0;
            check(player, messages.size() < RemotePlayers.MAX_MESSAGES_PER_STEP);
            player.messages.drainTo(messages);
        }
        messages.addAll(lastMessages);
        lastMessages.clear();
        notices.addDue(messages, table, this::presence);
    }

    /** Passes on a test for the numbers whose connections have ended since the last call, if there are any. */
    public void takeResets(Consumer<IntPredicate> action) {
        if (!toRest.isEmpty()) {
            action.accept(toRest::get);
            toRest.clear();
        }
    }

    public void afterStep(TickInput input) {
        notices.afterStep(input.messages(), table);
    }

    /** Puts the table beside the world, so that a save of it suits a plain server too. */
    public void attachTable(PluginAccess access) {
        table.attachTo(access);
    }

    /** Does what {@link #attachTable} does, for a world that a restore has given an older table. */
    public void attachTableAgain(PluginAccess access) {
        table = PlayerTable.decode(table.encode());
        attachTable(access);
    }

    public void write(ByteWriter out) {
        IdentityHashMap<OutgoingMessage, Integer> written = new IdentityHashMap<>();
        ByteWriter one = new ByteWriter();
        out.writeUnsigned(byNumber.size());
        for (LoggedPlayer player : all()) {
            one.clear();
            player.write(one, written);
            out.writeUnsigned(player.number);
            out.writeBytes(one.toByteArray());
        }
        out.writeBytes(table.encode());
        out.writeBytes(toRest.toByteArray());
        notices.write(out);
    }

    /** Fills an empty ledger. If the messages' numbers have changed, no session can be resumed, but each player keeps their place. */
    public void read(ByteReader in, StoredEvents events) {
        Map<Integer, byte[]> players = readPlayers(in);
        table = PlayerTable.decode(in.readBytes());
        byte[] resting = in.readBytes();
        BitReader.below(resting.length, Inputs.MAX_PLAYERS / Byte.SIZE + 1, "the size of a set of players");
        toRest.or(BitSet.valueOf(resting));
        notices.read(in);
        List<@Nullable OutgoingMessage> read = new ArrayList<>();
        int unreadable = 0;
        for (Map.Entry<Integer, byte[]> stored : players.entrySet()) {
            LoggedPlayer player = add(stored.getKey(), table.fingerprintOf(stored.getKey()));
            unreadable += player.read(new ByteReader(stored.getValue()), events, read);
            if (player.link != LoggedPlayer.NO_LINK) {
                byLink.put(player.link, player);
            }
            player.session = events.keepsNumbers() ? player.session : Resumption.NO_SESSION;
        }
        if (unreadable > 0) {
            LOG.warning(
                    "Messages that were on their way are dropped, as this build lacks or has changed their types: count="
                            + unreadable + ".");
        }
    }

    private void check(LoggedPlayer player, boolean hasRoom) {
        if (player.backlog.isOverflowing()) {
            dismiss(player, RemotePlayers.OVERFLOW);
        } else if (player.link == LoggedPlayer.NO_LINK && player.awayNanos >= settings.graceNanos()) {
            release(player, settings.graceIsOver());
        } else if (hasRoom) {
            try {
                player.messages.readReliable();
            } catch (FormatException e) {
                dismiss(player, UplinkReader.reasonFor(e));
            }
        }
    }

    private LoggedPlayer add(int number, String fingerprint) {
        LoggedPlayer player = new LoggedPlayer(number, fingerprint, schema, settings.bytesPerTick());
        byNumber.put(number, player);
        return player;
    }

    // The world is searched only if a number has to be given out again.
    private int freeNumber(Supplier<BitSet> named) {
        int unused = table.freeNumber(settings.firstClient(), settings.maxClients(), number -> true);
        if (unused != Owners.NOBODY && unused < settings.firstClient() + settings.maxClients()) {
            return unused;
        }
        BitSet inWorld = named.get();
        return table.freeNumber(
                settings.firstClient(), settings.maxClients(), number -> inWorld.get(number) || find(number) != null);
    }

    private void move(LoggedPlayer player, int number) {
        disconnect(player, RemotePlayers.RENUMBERED);
        byNumber.remove(player.number);
        player.number = number;
        player.messages.renumber(number);
        byNumber.put(number, player);
    }

    private void awaitTheOthers() {
        notices.reconcile(table, this::presence, this::add);
    }

    private void refuse(LoggedPlayer player, String reason) {
        endLink(player, reason, true);
    }

    private void disconnect(LoggedPlayer player, String reason) {
        endLink(player, reason, false);
    }

    private void endLink(LoggedPlayer player, String reason, boolean forGood) {
        if (player.link != LoggedPlayer.NO_LINK) {
            ender.end(player.link, reason, forGood);
            byLink.remove(player.link);
            player.link = LoggedPlayer.NO_LINK;
            player.backlog.disconnect();
            toRest.set(player.number);
            notices.note(player.number, reason);
        }
    }

    private Consumer<Object> lossesOf(LoggedPlayer player) {
        return message -> lost.add(player.number, message);
    }

    /** Closes the connection of a link, if this node has it. */
    @FunctionalInterface
    public interface LinkEnder {
        void end(long link, String reason, boolean forGood);
    }
}
