package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.rollback.Rollback;
import dev.covey.net.internal.peer.turn.Turn;
import dev.covey.net.internal.peer.turn.TurnCodec;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.internal.peer.turn.TurnLog;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of datagrams: a report, and the turns that the receiver's latest report lacks. Turns are repeated until
 * a report holds them, so a lost datagram costs one tick and no round trip.
 */
public final class TurnExchange {
    private static final int MAX_DATAGRAMS_IN = 64;
    private static final int MAX_TURN_DATAGRAMS = 4;
    private static final int MAX_FRAGMENT_DATAGRAMS = 16;
    private static final int ROOM_FOR_A_TURN = (TurnCodec.MAX_BYTES + 32) * Byte.SIZE;
    private static final int MAX_RUN = 256;

    private final int me;
    private long serial;

    public TurnExchange(int me) {
        this.me = me;
    }

    /** Takes in a peer's datagrams. With no game yet, only its reliable messages matter. */
    public void receive(RemotePeer remote, @Nullable Rollback game, boolean playing, long now) {
        remote.connection.receive(now, MAX_DATAGRAMS_IN, in -> {
            if (game != null && remote.greeted && in.readBit()) {
                remote.hear(PeerReport.read(in, game.ledger.players()), game.tick(), now);
                while (in.readBit()) {
                    readRun(in, remote, game.ledger, playing);
                }
            }
            return true;
        });
    }

    public void send(RemotePeer remote, @Nullable Rollback game, PeerReport.Stance stance) {
        Connection connection = remote.connection;
        for (int i = 0; i < MAX_FRAGMENT_DATAGRAMS && connection.isWritable() && connection.hasDueFragments(); i++) {
            connection.begin(true).writeBit(false);
            connection.finish();
        }
        if (game != null && remote.greeted) {
            sendTurns(remote, game, stance);
        } else if (connection.isWritable()) {
            connection.begin(false).writeBit(false);
            connection.finish();
        }
    }

    private void sendTurns(RemotePeer remote, Rollback game, PeerReport.Stance stance) {
        TurnLedger ledger = game.ledger;
        List<PeerReport.Holding> logs = IntStream.range(0, ledger.players())
                .mapToObj(player -> PeerReport.Holding.of(ledger.log(player)))
                .toList();
        long confirmed = ledger.confirmed();
        PeerReport report = new PeerReport(
                ++serial, stance, game.tick(), remote.lead, confirmed, game.digests.chain(confirmed), logs);
        Deque<Run> runs = runsFor(remote, ledger);
        for (int i = 0; i < MAX_TURN_DATAGRAMS && remote.connection.isWritable() && (i == 0 || !runs.isEmpty()); i++) {
            BitWriter out = remote.connection.begin(false);
            out.writeBit(true);
            report.write(out);
            while (!runs.isEmpty() && hasRoom(out)) {
                Run rest = writeRun(out, runs.remove(), ledger);
                if (rest.first() <= rest.last()) {
                    runs.add(rest);
                }
            }
            out.writeBit(false);
            remote.connection.finish();
        }
    }

    private Deque<Run> runsFor(RemotePeer remote, TurnLedger ledger) {
        List<Run> runs = new ArrayList<>();
        PeerReport report = remote.report;
        if (report == null) {
            return new ArrayDeque<>();
        }
        boolean plays = report.stance().plays() && ledger.isOpen(remote.player);
        for (int player = 0; player < ledger.players(); player++) {
            PeerReport.Holding theirs = report.logs().get(player);
            TurnLog log = ledger.log(player);
            boolean wanted = plays
                    ? player == me || theirs.standing() == TurnLog.Standing.CUT
                    : remote.follows && theirs.standing() != TurnLog.Standing.ENDED;
            long last = plays ? log.newest() : Math.min(log.newest(), ledger.confirmed());
            if (!wanted || theirs.newest() >= last) {
                continue;
            }
            if (theirs.newest() + 1 >= log.oldest()) {
                runs.add(new Run(player, theirs.newest() + 1, last));
            } else if (!plays) {
                remote.connection.close("The match has gone on too far: limit=" + TurnLog.HISTORY + " ticks behind.");
            }
        }
        // The oldest go first, so that no player's turns can crowd out those on which the receiver waits.
        runs.sort(Comparator.comparingLong(Run::first));
        return new ArrayDeque<>(runs);
    }

    private static boolean hasRoom(BitWriter out) {
        return out.size() + ROOM_FOR_A_TURN <= Connection.MAX_BITS;
    }

    /** Writes as much of a run as fits, and returns the rest. It stops at a stay's end: the receiver works out the next. */
    private static Run writeRun(BitWriter out, Run run, TurnLedger ledger) {
        out.writeBit(true);
        out.writeUnsigned(run.player());
        out.writeUnsigned(run.first());
        long tick = run.first();
        long last = run.last();
        do {
            Turn turn = ledger.log(run.player()).at(tick);
            last = turn.kind == Turn.Kind.LEFT || turn.kind == Turn.Kind.JOINED ? tick : last;
            if (turn.kind != Turn.Kind.JOINED) {
                out.writeBit(true);
                TurnCodec.write(turn, out);
            }
        } while (++tick <= last && tick < run.first() + MAX_RUN && hasRoom(out));
        out.writeBit(false);
        return new Run(run.player(), tick, last);
    }

    private static void readRun(BitReader in, RemotePeer from, TurnLedger ledger, boolean playing) {
        int player = in.readBelow(ledger.players(), "a player");
        TurnLog log = ledger.log(player);
        boolean own = player == from.player;
        boolean trusted = playing
                ? ledger.isOpen(from.player) && (own || log.standing() == TurnLog.Standing.CUT)
                : from.isFollowed;
        for (long tick = in.readUnsigned(); in.readBit(); tick++) {
            Turn turn = ledger.turns.read(player, in);
            if (trusted && playing && own && turn.kind == Turn.Kind.LEFT && tick > log.newest()) {
                throw new FormatException("a player ended its own stay, which only the others can do");
            }
            if (trusted) {
                ledger.offer(player, tick, turn);
            }
        }
    }

    private record Run(int player, long first, long last) {}
}
