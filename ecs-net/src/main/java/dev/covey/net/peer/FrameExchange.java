package dev.covey.net.peer;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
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
 * The contents of datagrams: a report, and the frames that the receiver's latest report lacks. Frames are repeated until
 * a report holds them, so a lost datagram costs one tick and no round trip.
 */
final class FrameExchange {
    private static final int MAX_DATAGRAMS_IN = 64;
    private static final int MAX_FRAME_DATAGRAMS = 4;
    private static final int MAX_FRAGMENT_DATAGRAMS = 16;
    private static final int ROOM_FOR_A_FRAME = (Frames.MAX_BYTES + 32) * Byte.SIZE;
    private static final int MAX_RUN = 256;

    private final int me;
    private long serial;

    FrameExchange(int me) {
        this.me = me;
    }

    /** Takes in a peer's datagrams. With no game yet, only its reliable messages matter. */
    void receive(Remote remote, @Nullable Rollback game, boolean playing, long now) {
        remote.connection.receive(now, MAX_DATAGRAMS_IN, in -> {
            if (game != null && remote.greeted && in.readBit()) {
                remote.hear(Report.read(in, game.ledger.players()), game.tick(), now);
                while (in.readBit()) {
                    readRun(in, remote, game.ledger, playing);
                }
            }
            return true;
        });
    }

    void send(Remote remote, @Nullable Rollback game, Report.Stance stance) {
        Connection connection = remote.connection;
        for (int i = 0; i < MAX_FRAGMENT_DATAGRAMS && connection.isWritable() && connection.hasDueFragments(); i++) {
            connection.begin(true).writeBit(false);
            connection.finish();
        }
        if (game != null && remote.greeted) {
            sendFrames(remote, game, stance);
        } else if (connection.isWritable()) {
            connection.begin(false).writeBit(false);
            connection.finish();
        }
    }

    private void sendFrames(Remote remote, Rollback game, Report.Stance stance) {
        Ledger ledger = game.ledger;
        List<Report.Holding> tracks = IntStream.range(0, ledger.players())
                .mapToObj(player -> Report.Holding.of(ledger.track(player)))
                .toList();
        long confirmed = ledger.confirmed();
        Report report = new Report(
                ++serial, stance, game.tick(), remote.lead, confirmed, game.digests.chain(confirmed), tracks);
        Deque<Run> runs = runsFor(remote, ledger);
        for (int i = 0; i < MAX_FRAME_DATAGRAMS && remote.connection.isWritable() && (i == 0 || !runs.isEmpty()); i++) {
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

    private Deque<Run> runsFor(Remote remote, Ledger ledger) {
        List<Run> runs = new ArrayList<>();
        Report report = remote.report;
        if (report == null) {
            return new ArrayDeque<>();
        }
        boolean plays = report.stance() == Report.Stance.PLAYING && ledger.isOpen(remote.player);
        for (int player = 0; player < ledger.players(); player++) {
            Report.Holding theirs = report.tracks().get(player);
            Track track = ledger.track(player);
            boolean wanted = plays
                    ? player == me || theirs.standing() == Track.Standing.CUT
                    : remote.follows && theirs.standing() != Track.Standing.ENDED;
            long last = plays ? track.newest() : Math.min(track.newest(), ledger.confirmed());
            if (!wanted || theirs.newest() >= last) {
                continue;
            }
            if (theirs.newest() + 1 >= track.oldest()) {
                runs.add(new Run(player, theirs.newest() + 1, last));
            } else if (!plays) {
                remote.connection.close("The match has gone on too far: limit=" + Track.HISTORY + " ticks behind.");
            }
        }
        // The oldest go first, so that no player's frames can crowd out those on which the receiver waits.
        runs.sort(Comparator.comparingLong(Run::first));
        return new ArrayDeque<>(runs);
    }

    private static boolean hasRoom(BitWriter out) {
        return out.size() + ROOM_FOR_A_FRAME <= Connection.MAX_BITS;
    }

    /** Writes as much of a run as fits, and returns the rest. It stops at a stay's end: the receiver works out the next. */
    private static Run writeRun(BitWriter out, Run run, Ledger ledger) {
        out.writeBit(true);
        out.writeUnsigned(run.player());
        out.writeUnsigned(run.first());
        long tick = run.first();
        long last = run.last();
        do {
            Frame frame = ledger.track(run.player()).at(tick);
            last = frame.kind == Frame.Kind.LEFT || frame.kind == Frame.Kind.JOINED ? tick : last;
            if (frame.kind != Frame.Kind.JOINED) {
                out.writeBit(true);
                Frames.write(frame, out);
            }
        } while (++tick <= last && tick < run.first() + MAX_RUN && hasRoom(out));
        out.writeBit(false);
        return new Run(run.player(), tick, last);
    }

    private static void readRun(BitReader in, Remote from, Ledger ledger, boolean playing) {
        int player = in.readBelow(ledger.players(), "a player");
        Track track = ledger.track(player);
        boolean own = player == from.player;
        boolean trusted = playing
                ? ledger.isOpen(from.player) && (own || track.standing() == Track.Standing.CUT)
                : from.isFollowed;
        for (long tick = in.readUnsigned(); in.readBit(); tick++) {
            Frame frame = ledger.frames.read(player, in);
            if (trusted && playing && own && frame.kind == Frame.Kind.LEFT && tick > track.newest()) {
                throw new FormatException("a player ended its own stay, which only the others can do");
            }
            if (trusted) {
                ledger.offer(player, tick, frame);
            }
        }
    }

    private record Run(int player, long first, long last) {}
}
