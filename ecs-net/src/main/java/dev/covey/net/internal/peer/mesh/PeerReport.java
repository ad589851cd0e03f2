package dev.covey.net.internal.peer.mesh;

import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.turn.TurnLog;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * How things stand at a peer. It heads every datagram, so any one that arrives is enough.
 *
 * @param serial grows with each tick, so that an overtaken report is known as such
 * @param tick the latest tick that has run there
 * @param lead how far that peer was beyond the receiver's latest report when that arrived
 * @param chain the chained digest of the confirmed tick
 * @param logs what it holds of each player
 */
public record PeerReport(
        long serial, Stance stance, long tick, long lead, long confirmed, long chain, List<Holding> logs) {
    static PeerReport read(BitReader in, int players) {
        long serial = in.readUnsigned();
        Stance stance = Stance.ALL.get(in.readBelow(Stance.ALL.size(), "a peer's stance"));
        long confirmed = in.readUnsigned();
        long tick = confirmed + in.readBelow(PeerSettings.MAX_WINDOW + 1, "the number of guessed ticks");
        long lead = in.readSigned();
        long chain = in.read(Long.SIZE);
        List<Holding> logs = new ArrayList<>(players);
        for (int player = 0; player < players; player++) {
            logs.add(new Holding(
                    Holding.STANDINGS.get(in.readBelow(Holding.STANDINGS.size(), "a player's standing")),
                    in.readUnsigned(),
                    confirmed + in.readSigned()));
        }
        return new PeerReport(serial, stance, tick, lead, confirmed, chain, logs);
    }

    public void write(BitWriter out) {
        out.writeUnsigned(serial);
        out.writeUnsigned(stance.ordinal());
        out.writeUnsigned(confirmed);
        out.writeUnsigned(Math.max(0, tick - confirmed));
        out.writeSigned(lead);
        out.write(chain, Long.SIZE);
        for (Holding holding : logs) {
            out.writeUnsigned(holding.standing().ordinal());
            out.writeUnsigned(holding.since());
            out.writeSigned(holding.newest() - confirmed);
        }
    }

    /** Whether a peer plays, or else whether it could. */
    public enum Stance {
        PLAYING,
        WATCHING,
        /** It has caught up and reaches every player, so it can be admitted. */
        READY,
        /** It plays, and has paused the match. */
        PAUSED;

        static final List<Stance> ALL = List.of(values());

        boolean plays() {
            return this == PLAYING || this == PAUSED;
        }
    }

    public record Holding(TurnLog.Standing standing, long since, long newest) {
        static final List<TurnLog.Standing> STANDINGS = List.of(TurnLog.Standing.values());

        public static Holding of(TurnLog log) {
            return new Holding(log.standing(), log.since(), log.newest());
        }
    }
}
