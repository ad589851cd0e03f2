package game;

import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Local;
import org.jspecify.annotations.Nullable;

/** Depends on what a class file may not tell a processor: a parameter's name, and an annotation on a type. */
final class Wear {
    @GameSystem
    static void wear(HullMut hull, @Nullable Sheltered shelter, Local<Integer> storms) {
        storms.set(storms.get() + 1);
        hull.planks(hull.planks() - (shelter == null ? 1 : 0));
    }
}
