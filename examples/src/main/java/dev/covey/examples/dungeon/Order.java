package dev.covey.examples.dungeon;

import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;

/** What the player does. Most ticks have none, and then nothing happens. */
@Input
public record Order(@Latched Act act, int slot) {
    public Order(Act act) {
        this(act, 0);
    }

    public enum Act {
        NONE(0, 0),
        NORTH(0, -1),
        EAST(1, 0),
        SOUTH(0, 1),
        WEST(-1, 0),
        WAIT(0, 0),
        USE(0, 0),
        DROP(0, 0);

        private final int right;
        private final int down;

        Act(int right, int down) {
            this.right = right;
            this.down = down;
        }

        Place from(Place place) {
            return place.plus(right, down);
        }
    }
}
