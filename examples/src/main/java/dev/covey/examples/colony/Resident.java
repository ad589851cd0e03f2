package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Indexed;

/** A settler's name and hut. Sleepers are disabled, and keep both. */
@Component
public record Resident(
        @Indexed(unique = true, includeDisabled = true) String name,
        @Indexed(includeDisabled = true) Entity home) {}
