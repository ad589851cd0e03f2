package dev.covey.examples.arena;

import dev.covey.ecs.Resource;
import dev.covey.net.Replicated;

/**
 * The score and the clock. Its times are tick numbers, so a client that runs ahead knows by itself when play resumes.
 *
 * @param playsFrom the tick at which the latest kickoff ends
 * @param closesAt the tick at which the growing end zones meet, which forces a point
 * @param endsAt the tick of the final whistle
 */
@Resource
@Replicated
public record Scoreboard(int red, int blue, long playsFrom, long closesAt, long endsAt) {
    private static final long NEVER = Long.MAX_VALUE;
    private static final float SHALLOWEST_ZONE = 2;

    static final Scoreboard WAITING = new Scoreboard(0, 0, NEVER, NEVER, NEVER);

    /** What goes on. Fighters move and shoot only in play. */
    public enum Phase {
        WAITING,
        KICKOFF,
        PLAY,
        OVER
    }

    public Phase phase(long tick) {
        if (endsAt == NEVER) {
            return Phase.WAITING;
        }
        return tick >= endsAt ? Phase.OVER : tick < playsFrom ? Phase.KICKOFF : Phase.PLAY;
    }

    /** Returns the whole seconds on the clock. */
    public int secondsLeft(long tick) {
        return endsAt == NEVER ? 0 : (int) ((Math.max(0, endsAt - tick) + Arena.TICK_RATE - 1) / Arena.TICK_RATE);
    }

    /** Returns how deep each end zone is. They grow slowly at first. */
    public float zoneDepth(long tick) {
        float part = phase(tick) == Phase.PLAY ? Math.min(1, (float) (tick - playsFrom) / (closesAt - playsFrom)) : 0;
        return SHALLOWEST_ZONE + part * part * part * (Pitch.WIDTH / 2f - SHALLOWEST_ZONE);
    }
}
