package dev.covey.examples.colony;

import dev.covey.ecs.Resource;
import java.time.Duration;

/** The day's number, and how much of the present {@link Hour} has passed. */
@Resource
public record Clock(int day, Duration intoHour) {}
