package game;

import dev.covey.ecs.Component;
import java.util.List;

@Component
public record Marks(List<Mark> all) {
    public record Mark(int at) {}

    /** The Kotlin that is generated for its views names a class that is not public. */
    @Component
    record Secrets(List<Secret> all) {}

    record Secret(int at) {}
}
