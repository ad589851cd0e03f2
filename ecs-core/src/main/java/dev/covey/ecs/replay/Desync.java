package dev.covey.ecs.replay;

import dev.covey.ecs.internal.base.Text;
import dev.covey.ecs.save.Difference;
import java.util.List;

/**
 * Where two runs that should be equal first differ.
 *
 * @param tick the tick, or 0 for startup
 * @param setting how the two runs were made
 * @param systems the system after which the states first differed; or, if that could not be repeated, those that write the data
 * @param difference the first entity, component and field that differ, with both values
 */
public record Desync(long tick, String setting, List<String> systems, Difference difference) {
    /** Copies the list. */
    public Desync {
        systems = List.copyOf(systems);
    }

    @Override
    public String toString() {
        String culprit =
                systems.isEmpty() ? "" : (systems.size() == 1 ? ", in " : ", in one of ") + String.join(", ", systems);
        return Text.printable("Desync at tick " + tick + " " + setting + culprit) + ": " + difference;
    }
}
