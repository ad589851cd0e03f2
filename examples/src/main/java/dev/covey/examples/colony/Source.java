package dev.covey.examples.colony;

import dev.covey.definitions.PrefabName;
import dev.covey.ecs.Component;
import dev.covey.ecs.Indexed;
import java.time.Duration;

/** Something to gather from. Each of its stock takes some effort, and yields a prefab that has a {@link Load}. */
@Component
public record Source(
        @Indexed Good good,
        int stock,
        int max,
        Duration effort,
        @PrefabName String yields) {
    public Source {
        if (stock < 0) {
            throw new IllegalArgumentException("The stock must be 0 or more, but is " + stock + ".");
        }
    }
}
