package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/**
 * The connections of one peer: it dials, accepts and greets them, and lets go of those that have ended. It keeps at
 * most one greeted connection to each player.
 */
public final class Mesh {
    private static final int MAX_STRANGERS = 16;
    private static final long REDIAL_NANOS = 250_000_000;
    private static final List<EntryRole> ROLES = List.of(EntryRole.values());

    private final int me;
    private final PeerTransports transports;
    private final PeerSettings settings;
    private final MatchDescription description;

    private final List<RemotePeer> all = new ArrayList<>();
    private final long[] nextDialNanos;
    private final Map<Integer, String> troubles = new TreeMap<>();
    private @Nullable String incompatibility;
    private @Nullable String lastRefusal;

    public Mesh(int me, PeerTransports transports, PeerSettings settings, MatchDescription description) {
        this.me = me;
        this.transports = transports;
        this.settings = settings;
        this.description = description;
        nextDialNanos = new long[settings.players()];
        Arrays.fill(nextDialNanos, transports.nanoTime());
    }

    /** Returns every connection, greeted or not. Those that have ended stay until {@link #sweep}. */
    public List<RemotePeer> all() {
        return all;
    }

    /** Returns the live connections whose handshake is done. */
    public List<RemotePeer> greeted() {
        return all.stream().filter(remote -> remote.greeted && remote.isLive()).toList();
    }

    /** Returns the connections of the players in the match who have said that they play. */
    public List<RemotePeer> playing(TurnLedger ledger) {
        return greeted().stream()
                .filter(remote -> ledger.isOpen(remote.player) && remote.playing() != null)
                .toList();
    }

    /** Returns the other players in the match who have paused it. */
    public List<Integer> pausing(TurnLedger ledger) {
        return all.stream()
                .filter(remote -> remote.hasPaused() && remote.isLive() && ledger.isOpen(remote.player))
                .map(RemotePeer::player)
                .toList();
    }

    public @Nullable RemotePeer of(int player) {
        return greeted().stream()
                .filter(remote -> remote.player == player)
                .findFirst()
                .orElse(null);
    }

    /** Returns the other players in the match that have no greeted connection. */
    public List<Integer> unreached(TurnLedger ledger) {
        return IntStream.range(0, ledger.players())
                .filter(player -> player != me && ledger.isOpen(player) && of(player) == null)
                .boxed()
                .toList();
    }

    /** Returns the latest reason why each player's connection did not come about, or did not last. */
    public String troubles() {
        return troubles.entrySet().stream()
                .map(trouble -> (trouble.getKey() == PlayerNumbers.NOBODY
                                ? " A caller: "
                                : " Player " + trouble.getKey() + ": ")
                        + trouble.getValue())
                .collect(Collectors.joining());
    }

    /** Returns why this peer cannot play with a player that it dialed or a founder that it waits for, or null. */
    public @Nullable String incompatibility() {
        return incompatibility;
    }

    /** Returns why a handshake was last refused for good, by either side, or null. */
    public @Nullable String lastRefusal() {
        return lastRefusal;
    }

    /** Dials a player, unless it is connected, is being dialed, or has just been. Returns whether it did. */
    public boolean dial(int player, EntryRole role, long now) {
        if (now - nextDialNanos[player] < 0 || all.stream().anyMatch(each -> each.player == player && each.isLive())) {
            return false;
        }
        nextDialNanos[player] = now + REDIAL_NANOS;
        RemotePeer remote = new RemotePeer(
                Connection.initiate(transports.dial(player), settings.timeoutNanos(), now), true, player, now);
        remote.ownRole = role;
        SecretKey key = settings.password();
        if (key == null) {
            sayHello(remote);
        } else {
            remote.password = new PasswordCheck(key, remote, player);
            remote.password.knock();
        }
        return all.add(remote);
    }

    /** Dials the players that are this one's to call: between two players, the higher number dials. */
    public void dialBelow(TurnLedger ledger, EntryRole role, long now) {
        unreached(ledger).stream().filter(player -> player < me).forEach(player -> dial(player, role, now));
    }

    /** Gives up the calls that are the other side's to make. */
    public void stopDialingAbove() {
        all.stream()
                .filter(remote -> remote.dialed && !remote.greeted && remote.player > me)
                .forEach(remote -> remote.connection.close("Player " + me + " waits to be called."));
    }

    /** Takes new callers, and carries the handshakes on. */
    public void greet(long now, AdmissionRule admission) {
        long strangers = all.stream()
                .filter(remote -> !remote.greeted || !remote.isLive())
                .count();
        for (Link link; strangers++ < MAX_STRANGERS && (link = transports.accept()) != null; ) {
            all.add(new RemotePeer(
                    Connection.accept(link, settings.timeoutNanos(), now), false, PlayerNumbers.NOBODY, now));
        }
        for (RemotePeer remote : all) {
            if (!remote.greeted && remote.isLive()) {
                remote.guarded(() -> greet(remote, admission));
                if (!remote.greeted && now - remote.openedNanos > settings.timeoutNanos()) {
                    remote.connection.close(
                            "The handshake was not done in " + settings.timeoutNanos() / 1_000_000 + " ms.");
                }
            }
        }
    }

    /** Notes why connections have ended, and forgets them. */
    public void sweep() {
        for (RemotePeer remote : all) {
            String reason = remote.connection.closeReason();
            if (reason != null) {
                troubles.put(remote.player, reason);
                if (remote.connection.isRefused() || reason.startsWith(MatchDescription.DIFFER)) {
                    lastRefusal = reason;
                    incompatibility = remote.dialed ? reason : incompatibility;
                }
            }
        }
        all.removeIf(remote -> remote.connection.isFinished());
    }

    public long nanoTime() {
        return transports.nanoTime();
    }

    public void flush() {
        transports.flush();
    }

    public void abort(String reason) {
        sweep();
        all.forEach(remote -> remote.connection.abort(reason));
        all.clear();
        incompatibility = null;
        transports.flush();
    }

    private void sayHello(RemotePeer remote) {
        remote.send(MessageKind.HELLO, out -> {
            out.writeUnsigned(remote.ownRole.ordinal());
            out.writeUnsigned(Math.max(0, me));
            out.writeUnsigned(remote.player);
            description.write(out);
        });
    }

    private void greet(RemotePeer remote, AdmissionRule admission) {
        PasswordCheck password = remote.password;
        if (password != null && !password.hasPassed()) {
            password.advance();
            if (!password.hasPassed()) {
                return;
            } else if (remote.dialed) {
                sayHello(remote);
            }
        }
        if (remote.dialed) {
            remote.greeted = MessageKind.WELCOME.poll(remote, MessageKind.MAX_BYTES) != null;
            return;
        }
        byte[] message = remote.connection.incoming(Connection.MESSAGES).poll(MessageKind.MAX_BYTES);
        if (message != null) {
            answer(remote, new ByteReader(message), admission);
        }
    }

    private void answer(RemotePeer remote, ByteReader in, AdmissionRule admission) {
        MessageKind kind = MessageKind.read(in);
        if (kind != MessageKind.HELLO && (kind != MessageKind.KNOCK || remote.password != null)) {
            throw new FormatException("it is a " + kind + " where a HELLO was due");
        } else if (admission.isOutsider()) {
            // Its own game or password may be the wrong one, so it must not put a caller off the match.
            remote.connection.close("Player " + me + " is not playing.");
        } else if (kind == MessageKind.KNOCK) {
            answerKnock(remote, in);
        } else if (settings.password() != null && remote.password == null) {
            remote.connection.refuse(PasswordCheck.DIFFER + "player " + me
                    + " has one, and its caller has none. Set PeerOptions.password.");
        } else {
            answerHello(remote, in, admission);
        }
    }

    private void answerKnock(RemotePeer remote, ByteReader in) {
        int callee = in.readBelow(PeerSettings.MAX_PLAYERS, "a player");
        SecretKey key = settings.password();
        if (callee != me) {
            remote.connection.close(wrongAddress(callee));
        } else if (key == null) {
            remote.connection.refuse(PasswordCheck.DIFFER + "player " + me + " has none, and its caller has one.");
        } else {
            remote.password = new PasswordCheck(key, remote, me);
            remote.password.answer(in);
        }
    }

    private void answerHello(RemotePeer remote, ByteReader in, AdmissionRule admission) {
        EntryRole role = ROLES.get(in.readBelow(ROLES.size(), "a role"));
        int claimed = in.readBelow(PeerSettings.MAX_PLAYERS, "a player");
        int caller = role == EntryRole.SPECTATOR ? PlayerNumbers.NOBODY : claimed;
        String refusal = refusal(role, caller, in.readBelow(PeerSettings.MAX_PLAYERS, "a player"), admission);
        String objection = description.objection(in, caller, me, role == EntryRole.FOUNDER);
        if (objection != null) {
            remote.connection.refuse(objection);
            // The match cannot start without this founder, so waiting on is of no use.
            incompatibility = role == EntryRole.FOUNDER && refusal == null ? objection : incompatibility;
        } else if (refusal != null) {
            remote.connection.close(refusal);
        } else {
            remote.player = caller;
            remote.send(MessageKind.WELCOME, out -> {});
            remote.greeted = true;
        }
    }

    private String wrongAddress(int callee) {
        return "The address of player " + callee + " leads to player " + me + ". Check the addresses.";
    }

    private @Nullable String refusal(EntryRole role, int caller, int callee, AdmissionRule admission) {
        if (callee != me) {
            return wrongAddress(callee);
        } else if (caller >= settings.players()) {
            return "There is no player " + caller + ": players=" + settings.players() + ".";
        } else if (role == EntryRole.SPECTATOR) {
            if (greeted().stream().filter(each -> each.player == caller).count() >= settings.maxSpectators()) {
                return "Player " + me + " has no room for another spectator: limit=" + settings.maxSpectators() + ".";
            }
        } else if (caller == me || of(caller) != null) {
            return "Player " + caller + " is in the match already.";
        }
        return admission.refusal(role, caller);
    }

    /** Decides whether the match can take a caller now. */
    public interface AdmissionRule {
        /** Returns whether this peer is a newcomer that has not entered the match, and so cannot speak for it. */
        boolean isOutsider();

        /** Returns why not, or null. */
        @Nullable
        String refusal(EntryRole role, int caller);
    }
}
