package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;
import java.util.List;

/** A tile. An item has one only while nobody carries it. */
@Component
public record Place(int x, int y) {
    public Place plus(int right, int down) {
        return new Place(x + right, y + down);
    }

    /** Returns the four tiles that are one step away. */
    public List<Place> around() {
        return List.of(plus(0, -1), plus(1, 0), plus(0, 1), plus(-1, 0));
    }
}
