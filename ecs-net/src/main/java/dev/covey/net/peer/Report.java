package dev.covey.net.peer;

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
 * @param tracks what it holds of each player
 */
record Report(long serial, Stance stance, long tick, long lead, long confirmed, long chain, List<Holding> tracks) {
    static Report read(BitReader in, int players) {
        long serial = in.readUnsigned();
        Stance stance = Stance.ALL.get(in.readBelow(Stance.ALL.size(), "a peer's stance"));
        long confirmed = in.readUnsigned();
        long tick = confirmed + in.readBelow(PeerOptions.MAX_WINDOW + 1, "the number of guessed ticks");
        long lead = in.readSigned();
        long chain = in.read(Long.SIZE);
        List<Holding> tracks = new ArrayList<>(players);
        for (int player = 0; player < players; player++) {
            tracks.add(new Holding(
                    Holding.STANDINGS.get(in.readBelow(Holding.STANDINGS.size(), "a player's standing")),
                    in.readUnsigned(),
                    confirmed + in.readSigned()));
        }
        return new Report(serial, stance, tick, lead, confirmed, chain, tracks);
    }

    void write(BitWriter out) {
        out.writeUnsigned(serial);
        out.writeUnsigned(stance.ordinal());
        out.writeUnsigned(confirmed);
        out.writeUnsigned(Math.max(0, tick - confirmed));
        out.writeSigned(lead);
        out.write(chain, Long.SIZE);
        for (Holding holding : tracks) {
            out.writeUnsigned(holding.standing().ordinal());
            out.writeUnsigned(holding.since());
            out.writeSigned(holding.newest() - confirmed);
        }
    }

    /** Whether a peer plays, or else whether it could. */
    enum Stance {
        PLAYING,
        WATCHING,
        /** It has caught up and reaches every player, so it can be admitted. */
        READY;

        static final List<Stance> ALL = List.of(values());
    }

    record Holding(Track.Standing standing, long since, long newest) {
        static final List<Track.Standing> STANDINGS = List.of(Track.Standing.values());

        static Holding of(Track track) {
            return new Holding(track.standing(), track.since(), track.newest());
        }
    }
}
