package dev.covey.net.internal.peer.turn;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.peer.player.PeerSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who is in the match after a confirmed tick.
 *
 * @param stays each player number's latest stay
 */
public record Roster(long tick, List<Stay> stays) {
    private static final long MAX_TICK = 1L << 60;

    public static Roster ofFounders(long tick, PeerSettings settings) {
        return new Roster(
                tick,
                IntStream.range(0, settings.players())
                        .mapToObj(
                                player -> player < settings.founders() ? new Stay(tick + 1, true) : new Stay(0, false))
                        .toList());
    }

    public static Roster read(ByteReader in, int players) {
        long tick = readTick(in, MAX_TICK);
        List<Stay> stays = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            stays.add(new Stay(readTick(in, tick + TurnLedger.ADMISSION_TICKS), in.readBoolean()));
        }
        return new Roster(tick, stays);
    }

    public void write(ByteWriter out) {
        out.writeUnsigned(tick);
        for (Stay stay : stays) {
            out.writeUnsigned(stay.since());
            out.writeBoolean(stay.lasts());
        }
    }

    private static long readTick(ByteReader in, long limit) {
        long tick = in.readUnsigned();
        if (tick < 0 || tick > limit) {
            throw new FormatException(
                    "a tick is out of range: value=" + Long.toUnsignedString(tick) + " limit=" + limit);
        }
        return tick;
    }

    record Stay(long since, boolean lasts) {}
}
