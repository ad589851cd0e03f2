package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.runtime.FieldColumn;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModTest {
    private final App app = new App().threads(1).tickRate(1);

    @Test
    void aModPoisonsAFrog() {
        // snippet: RuntimeType
        RuntimeType poison = RuntimeType.builder("swamp.Poison")
                .field("damage", 2)
                .field("seconds", 5f)
                .build();
        app.addComponentTypes(poison);

        Entity frog = app.world().spawn(new Health(20), poison.defaults().with("damage", 3));
        int strength = app.world().get(frog, poison).getInt("damage");
        // snippet: end

        // snippet: QueryBuilder
        FieldHandle damage = poison.field("damage");
        FieldHandle points = FieldHandle.of(Health.class, "points");
        QueryBuilder poisoned =
                QueryBuilder.all().read(poison).write(Health.class).without(Name.class);

        app.world().query(poisoned).forEach(row -> row.setInt(points, row.getInt(points) - row.getInt(damage)));
        // snippet: end
        assertThat(app.world().get(frog, Health.class).points()).isEqualTo(20 - strength);

        // snippet: RuntimeSystem
        FieldHandle seconds = poison.field("seconds");
        SystemConfig recover = Systems.of(RuntimeSystem.named("swamp.recover")
                .commands()
                .forEach(QueryBuilder.all().read(poison), (row, context) -> {
                    if (row.getFloat(seconds) <= 0) {
                        context.commands().remove(row.entity(), poison);
                    }
                }));
        // snippet: end

        // snippet: RowRun
        SystemConfig fade = Systems.of(RuntimeSystem.named("swamp.fade")
                .reads(FixedTime.class)
                .forEachRun(QueryBuilder.all().write(poison), (run, context) -> {
                    float delta = context.resource(FixedTime.class).deltaSeconds();
                    FieldColumn left = run.column(seconds);
                    for (int row = run.start(); row < run.end(); row++) {
                        left.setFloat(row, left.getFloat(row) - delta);
                    }
                }));
        app.addSystems(Schedules.FIXED_UPDATE, fade, recover);
        // snippet: end
        for (int tick = 0; tick < 5; tick++) {
            assertThat(app.world().has(frog, poison)).isTrue();
            app.tick();
        }
        assertThat(app.world().has(frog, poison)).isFalse();
    }

    @Test
    void aTypeHasChoicesCollectionsAndAnnotations() {
        // snippet: curse
        RuntimeType curse = RuntimeType.builder("swamp.Curse")
                .field("caster", Entity.NONE)
                .choice("school", "DARK", "FIRE")
                .field("words", CollectionType.list(ScalarType.STRING), List.of())
                .field("reach", 1f)
                .annotateField("reach", Quantize.class, Map.of("min", 0, "max", 100, "step", 0.5))
                .annotate(Replicated.class)
                .sparse()
                .build();
        // snippet: end
        assertThat(curse.defaults().getString("school")).isEqualTo("DARK");
    }
}
