package dev.covey.inspector.internal.view;

import dev.covey.ecs.Schedule;
import dev.covey.ecs.SystemTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The systems' times at the start and the end of some ticks. With no ticks, nothing was timed. */
public record TimeSpan(List<SystemTime> before, List<SystemTime> after, int ticks) {
    /** Returns what each system did in between. */
    List<Use> uses() {
        Map<Key, SystemTime> earlier = before.stream().collect(Collectors.toMap(Key::of, time -> time));
        return after.stream()
                .map(time -> {
                    SystemTime old = earlier.get(Key.of(time));
                    // The game itself may have started the profile again.
                    return old == null || old.runs() > time.runs()
                            ? new Use(time, time.runs(), time.totalNanos())
                            : new Use(time, time.runs() - old.runs(), time.totalNanos() - old.totalNanos());
                })
                .toList();
    }

    record Use(SystemTime time, long runs, long nanos) {}

    private record Key(Schedule schedule, String system) {
        static Key of(SystemTime time) {
            return new Key(time.schedule(), time.system());
        }
    }
}
