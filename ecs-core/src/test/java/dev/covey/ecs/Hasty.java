package dev.covey.ecs;

import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;

/** A mod that reads the clock, which the determinism check must find. */
final class Hasty {
    private Hasty() {}

    static App game() {
        RuntimeType haste = RuntimeType.builder("mod.Haste").field("since", 0L).build();
        return new App()
                .addComponentTypes(haste)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.of(RuntimeSystem.named("mod.hurry")
                                .forEach(
                                        QueryBuilder.all().write(haste),
                                        (row, context) -> row.setLong(haste.field("since"), System.nanoTime()))));
    }
}
