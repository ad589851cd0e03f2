package dev.covey.examples.colony;

import dev.covey.definitions.PrefabName;
import dev.covey.ecs.Component;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The middle of the colony, with its customs: how long each hour lasts, who may arrive, and what they are called. */
@Component
public record Hearth(
        Map<Hour, Duration> hours, int meal, @PrefabName List<String> newcomers, List<String> names) {
    public Duration lengthOf(Hour hour) {
        return hours.getOrDefault(hour, Duration.ZERO);
    }
}
