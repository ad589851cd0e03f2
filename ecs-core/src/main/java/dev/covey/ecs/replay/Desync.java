package dev.covey.ecs.replay;

import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.Difference;
import java.util.List;

/** Where two runs that should be equal first differ. */
public final class Desync {
    private final long tick;
    private final String setting;
    private final List<String> systems;
    private final Difference difference;

    Desync(long tick, String setting, List<String> systems, Difference difference) {
        this.tick = tick;
        this.setting = setting;
        this.systems = List.copyOf(systems);
        this.difference = difference;
    }

    /** Returns the tick, or 0 for startup. */
    public long tick() {
        return tick;
    }

    /** Returns how the two runs were made. */
    public String setting() {
        return setting;
    }

    /** Returns the system after which the states first differed or, if that did not repeat, those that write the data. */
    public List<String> systems() {
        return systems;
    }

    /** Returns the first entity, component and field that differ, with both values. */
    public Difference difference() {
        return difference;
    }

    @Override
    public String toString() {
        String culprit = switch (systems.size()) {
            case 0 -> "";
            case 1 -> ", in " + systems.get(0);
            default -> ", in one of " + String.join(", ", systems);
        };
        return Text.printable("Desync at tick " + tick + " " + setting + culprit) + ": " + difference;
    }
}
