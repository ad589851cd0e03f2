package game;

import dev.covey.ecs.GameSystem;

final class Sailing {
    @GameSystem
    static void sail(PlaceMut place) {
        place.x(place.x() + 1);
    }
}
