package game;

import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;

class Game {
    @Input
    record Pad(@Latched boolean fire) {
        Pad(boolean fire) {
            this.fire = fire;
        }
    }

    @GameSystem
    static void shoot(Pad pad) {}
}
