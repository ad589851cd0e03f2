package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.platform.Platform;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** Flight Recorder events. The event classes are not even loaded until a recorder exists. */
public final class FlightEvents {
    private static final boolean AVAILABLE = Platform.isJvm() && isAvailable();

    private FlightEvents() {}

    public static boolean areWanted() {
        return Platform.isJvm() && AVAILABLE && FlightRecorder.isInitialized();
    }

    /** Starts the event of a tick, and returns what ends it. */
    public static Runnable beginTick(long tick, boolean rerun) {
        if (!Platform.isJvm()) {
            return () -> {};
        }
        TickEvent event = new TickEvent();
        event.tick = tick;
        event.rerun = rerun;
        event.begin();
        return event::commit;
    }

    static void systemRan(String schedule, SystemRunner system) {
        if (!Platform.isJvm()) {
            return;
        }
        SystemEvent event = new SystemEvent();
        event.schedule = schedule;
        event.system = system.name();
        event.busy = system.cost().lastNanos();
        event.rows = system.isPerEntity() ? system.cost().lastRows() : 0;
        event.lanes = system.cost().lastLanes();
        event.commit();
    }

    private static boolean isAvailable() {
        try {
            Class.forName("jdk.jfr.FlightRecorder", false, FlightEvents.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    @Name("dev.covey.Tick")
    @Label("Tick")
    @Category("Covey")
    @StackTrace(false)
    static final class TickEvent extends Event {
        @Label("Tick")
        long tick;

        @Label("Run Again After a Restore")
        boolean rerun;
    }

    @Name("dev.covey.System")
    @Label("System Run")
    @Category("Covey")
    @StackTrace(false)
    static final class SystemEvent extends Event {
        @Label("Schedule")
        String schedule = "";

        @Label("System")
        String system = "";

        @Label("Time on All Threads")
        @Timespan
        long busy;

        @Label("Rows")
        int rows;

        @Label("Parts It Was Split Into")
        int lanes;
    }
}
