package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.net.LinkQuality;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ModdedPeersTest {
    private final Party party = new Party(1, LinkQuality.perfect().latencyTicks(3));

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void peersWithOneModAgreeThroughRollbacks() {
        party.found(Party.options(2), 0, modded(1));
        party.found(Party.options(2), 1, modded(1));
        party.runInAgreement(100);
    }

    @Test
    void aPeerWhoseTypeHasAnotherDefaultIsRefusedByName() {
        party.found(Party.options(2), 0, modded(1));
        Party.Peer other = party.found(Party.options(2), 1, modded(2));
        party.runUntil(() -> other.plugin.failure().isPresent());
        assertThat(other.plugin.failure().orElseThrow().toString()).contains("the run-time type mod.Age");
    }

    private static App modded(int firstAge) {
        RuntimeType age =
                RuntimeType.builder("mod.Age").field("ticks", firstAge).build();
        FieldHandle ticks = age.field("ticks");
        App app = Race.create(Party.SEED)
                .addComponentTypes(age)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.of(RuntimeSystem.named("mod.age")
                                .forEach(
                                        QueryBuilder.all().write(age),
                                        (row, context) -> row.setInt(ticks, row.getInt(ticks) + 1))));
        app.world().spawn(age.defaults());
        return app;
    }
}
