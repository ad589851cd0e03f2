package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One short match between bot clients, some of whom leave early and are replaced from the queue. */
public final class Demo {
    private static final int ROUND_SECONDS = 5;
    private static final int LEAVING_TICKS = 2 * Arena.TICK_RATE;
    // Time for the last changes to arrive, within the few seconds for which the result stands.
    private static final int MIN_SETTLING_TICKS = Arena.TICK_RATE / 2;
    private static final int MAX_SETTLING_TICKS = 3 * Arena.TICK_RATE;

    private final Host host;
    private final Crowd crowd;
    private final int leavers;
    private long playedTicks;
    private int left;
    private @Nullable Audit audit;

    /** Fills an empty crowd with a bot for each player that the host awaits. */
    public Demo(Host host, Crowd crowd, int leavers) {
        this.host = host;
        this.crowd = crowd;
        this.leavers = leavers;
        crowd.add(host.app().world().resource(Settings.class).awaitedPlayers());
    }

    /** Returns an arena that starts when all bots have come, and has a kickoff every few seconds. */
    public static App arena(long seed, int bots, int seconds) {
        return Arena.create(seed, Math.max(Pitch.MIN_SLOTS, bots), new Settings(bots, ROUND_SECONDS, seconds, false));
    }

    /** Runs one tick of the server and of every bot, and returns whether more are to come. */
    public boolean tick() {
        host.tick();
        crowd.tick();
        long tick = host.app().tickCount();
        Scoreboard board = host.board();
        if (board.phase(tick) == Scoreboard.Phase.PLAY
                && ++playedTicks * leavers >= (left + 1L) * LEAVING_TICKS
                && left < leavers) {
            replacePlayers((int) Math.min(leavers, playedTicks * leavers / LEAVING_TICKS) - left);
        }
        if (board.phase(tick) != Scoreboard.Phase.OVER || tick < board.endsAt() + MIN_SETTLING_TICKS) {
            return true;
        }
        audit = Audit.of(host, crowd.guests());
        return !audit.mismatches().isEmpty() && tick < board.endsAt() + MAX_SETTLING_TICKS;
    }

    /** Returns how the mirrors compared after the final whistle, unless that is yet to come. */
    public Optional<Audit> audit() {
        return Optional.ofNullable(audit);
    }

    public int left() {
        return left;
    }

    private void replacePlayers(int count) {
        for (int i = 0; i < count && crowd.dropPlayer(); i++) {
            crowd.add(1);
            left++;
        }
    }
}
