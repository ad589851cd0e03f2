package game;

import dev.covey.ecs.Component;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.StableName;

/** A Java system over a Kotlin data class. */
public final class Gate {
    @GameSystem
    static void push(PositionMut position, Trough trough) {
        position.y(position.y() + trough.fill());
    }
}

sealed interface Feed {
    record Hay(int bales) implements Feed {}

    enum Treat implements Feed {
        APPLE
    }
}

/** A Java record that holds a Kotlin value class, and that a Kotlin system writes. */
@Component
record Trough(Feed feed, @StableName("level") int fill, Grams capacity) {
    Trough {
        fill = Math.min(fill, 50);
    }
}
