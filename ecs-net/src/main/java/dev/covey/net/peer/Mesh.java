package dev.covey.net.peer;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The connections of one peer: it dials, accepts and greets them, and lets go of those that have ended. */
final class Mesh {
    private static final int MAX_STRANGERS = 16;
    private static final long REDIAL_NANOS = 250_000_000;
    private static final List<Role> ROLES = List.of(Role.values());

    private final int me;
    private final Transports transports;
    private final PeerOptions options;
    private final Terms terms;
    private final AdmissionRule admission;
    private final List<Remote> all = new ArrayList<>();
    private final long[] nextDialNanos;
    private final Map<Integer, String> troubles = new TreeMap<>();
    private @Nullable String incompatibility;

    Mesh(PeerContext context, AdmissionRule admission) {
        me = context.me();
        transports = context.transports();
        options = context.options();
        terms = new Terms(context.app(), options, context.frames());
        this.admission = admission;
        nextDialNanos = new long[options.players];
        Arrays.fill(nextDialNanos, transports.nanoTime());
    }

    /** Returns every connection, greeted or not. Those that have ended stay until {@link #sweep}. */
    List<Remote> all() {
        return all;
    }

    /** Returns the live connections whose handshake is done. */
    List<Remote> greeted() {
        return all.stream().filter(remote -> remote.greeted && remote.isLive()).toList();
    }

    /** Returns the connections of the players in the match who have said that they play. */
    List<Remote> playing(Ledger ledger) {
        return greeted().stream()
                .filter(remote -> ledger.isOpen(remote.player) && remote.playing() != null)
                .toList();
    }

    @Nullable
    Remote of(int player) {
        return greeted().stream()
                .filter(remote -> remote.player == player)
                .findFirst()
                .orElse(null);
    }

    /** Returns the other players in the match that have no greeted connection. */
    List<Integer> unreached(Ledger ledger) {
        return IntStream.range(0, ledger.players())
                .filter(player -> player != me && ledger.isOpen(player) && of(player) == null)
                .boxed()
                .toList();
    }

    /** Returns the latest reason why each player's connection did not come about, or did not last. */
    String troubles() {
        return troubles.entrySet().stream()
                .map(trouble ->
                        (trouble.getKey() == Players.NOBODY ? " A caller: " : " Player " + trouble.getKey() + ": ")
                                + trouble.getValue())
                .collect(Collectors.joining());
    }

    /** Returns why a player that was dialed runs another game, or null. */
    @Nullable
    String incompatibility() {
        return incompatibility;
    }

    /** Dials a player, unless it is connected, is being dialed, or has just been. Returns whether it did. */
    boolean dial(int player, Role role, long now) {
        if (now - nextDialNanos[player] < 0 || all.stream().anyMatch(each -> each.player == player && each.isLive())) {
            return false;
        }
        nextDialNanos[player] = now + REDIAL_NANOS;
        Remote remote =
                new Remote(Connection.initiate(transports.dial(player), options.timeoutNanos, now), true, player, now);
        remote.send(MessageKind.HELLO, out -> {
            out.writeUnsigned(role.ordinal());
            out.writeUnsigned(Math.max(0, me));
            out.writeUnsigned(player);
            terms.write(out);
        });
        return all.add(remote);
    }

    /** Dials the players that are this one's to call: between two players, the higher number dials. */
    void dialBelow(Ledger ledger, Role role, long now) {
        unreached(ledger).stream().filter(player -> player < me).forEach(player -> dial(player, role, now));
    }

    /** Gives up the calls that are the other side's to make. */
    void stopDialingAbove() {
        all.stream()
                .filter(remote -> remote.dialed && !remote.greeted && remote.player > me)
                .forEach(remote -> remote.connection.close("Player " + me + " waits to be called."));
    }

    /** Takes new callers, and carries the handshakes on. */
    void greet(long now) {
        long strangers = all.stream()
                .filter(remote -> !remote.greeted || !remote.isLive())
                .count();
        for (Link link; strangers++ < MAX_STRANGERS && (link = transports.accept()) != null; ) {
            all.add(new Remote(Connection.accept(link, options.timeoutNanos, now), false, Players.NOBODY, now));
        }
        for (Remote remote : all) {
            if (!remote.greeted && remote.isLive()) {
                remote.guarded(() -> greet(remote));
                if (!remote.greeted && now - remote.openedNanos > options.timeoutNanos) {
                    remote.connection.close(
                            "The handshake was not done in " + options.timeoutNanos / 1_000_000 + " ms.");
                }
            }
        }
    }

    /** Notes why connections have ended, and forgets them. */
    void sweep() {
        for (Remote remote : all) {
            String reason = remote.connection.closeReason();
            if (reason != null) {
                troubles.put(remote.player, reason);
                incompatibility = remote.dialed && reason.startsWith(Terms.DIFFER) ? reason : incompatibility;
            }
        }
        all.removeIf(remote -> remote.connection.isFinished());
    }

    void abort(String reason) {
        all.forEach(remote -> remote.connection.abort(reason));
        all.clear();
        incompatibility = null;
        transports.flush();
    }

    private void greet(Remote remote) {
        ByteReader in = (remote.dialed ? MessageKind.WELCOME : MessageKind.HELLO).poll(remote, MessageKind.MAX_BYTES);
        if (in == null) {
            return;
        }
        if (!remote.dialed) {
            Role role = ROLES.get(in.readBelow(ROLES.size(), "a role"));
            int claimed = in.readBelow(PeerOptions.MAX_PLAYERS, "a player");
            int caller = role == Role.SPECTATOR ? Players.NOBODY : claimed;
            String refusal = refusal(role, caller, in.readBelow(PeerOptions.MAX_PLAYERS, "a player"), in);
            if (refusal != null) {
                remote.connection.close(refusal);
                return;
            }
            remote.player = caller;
            remote.send(MessageKind.WELCOME, out -> {});
        }
        remote.greeted = true;
    }

    private @Nullable String refusal(Role role, int caller, int callee, ByteReader theirTerms) {
        String objection = terms.objection(theirTerms, caller, me, role == Role.FOUNDER);
        if (objection != null) {
            return objection;
        } else if (callee != me) {
            return "The address of player " + callee + " leads to player " + me + ". Check the addresses.";
        } else if (caller >= options.players) {
            return "There is no player " + caller + ": players=" + options.players + ".";
        } else if (role == Role.SPECTATOR) {
            if (greeted().stream().filter(each -> each.player == caller).count() >= options.maxSpectators) {
                return "Player " + me + " has no room for another spectator: limit=" + options.maxSpectators + ".";
            }
        } else if (caller == me || of(caller) != null) {
            return "Player " + caller + " is in the match already.";
        }
        return admission.refusal(role, caller);
    }

    /** Decides whether the match can take a caller now. */
    @FunctionalInterface
    interface AdmissionRule {
        /** Returns why not, or null. */
        @Nullable
        String refusal(Role role, int caller);
    }
}
