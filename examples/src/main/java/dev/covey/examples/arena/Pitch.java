package dev.covey.examples.arena;

import dev.covey.ecs.Resource;
import dev.covey.net.Replicated;

/**
 * The field. It grows with the slots by lanes, one below the other, each with a ball. So a match of 256 is as crowded as
 * one of 10. Their number is odd, so that one team always sinks more balls.
 */
@Resource(mutable = false)
@Replicated(once = true)
public record Pitch(int slots) {
    public static final int MIN_SLOTS = 2;
    public static final int MAX_SLOTS = 256;
    public static final int WIDTH = 36;
    public static final int LANE_HEIGHT = 20;

    private static final int SLOTS_PER_LANE = 10;

    static final int MAX_HEIGHT = LANE_HEIGHT * (MAX_SLOTS / SLOTS_PER_LANE | 1);

    public Pitch {
        if (slots < MIN_SLOTS || slots > MAX_SLOTS) {
            throw new IllegalArgumentException("slots=" + slots + " is outside " + MIN_SLOTS + ".." + MAX_SLOTS);
        }
    }

    public int lanes() {
        return slots / SLOTS_PER_LANE | 1;
    }

    public int height() {
        return lanes() * LANE_HEIGHT;
    }

    /** Returns where a lane's ball lies at a kickoff. */
    public Position spot(int lane) {
        return new Position(WIDTH / 2f, (lane + 0.5f) * LANE_HEIGHT);
    }

    /** Returns where a slot's fighter stands at a kickoff. */
    Position home(int slot) {
        int rank = slot / 2;
        int ranks = (slots + 1) / 2;
        float fromMiddle = rank % 2 == 0 ? 11 : 13;
        return new Position(WIDTH / 2f - Team.ofSlot(slot).forward() * fromMiddle, (rank + 0.5f) / ranks * height());
    }

    boolean holds(float x, float y) {
        return x >= 0 && x <= WIDTH && y >= 0 && y <= height();
    }

    static float within(float coordinate, float margin, float side) {
        return Math.max(margin, Math.min(side - margin, coordinate));
    }
}
