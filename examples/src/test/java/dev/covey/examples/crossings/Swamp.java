package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.runtime.FieldColumn;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.rng.RngComponent;
import java.util.List;
import java.util.Map;

/**
 * The rows of {@link CrossingsTest} about run-time types. A mod infects the colony, and a compiled copy of its types and systems is
 * the model: whatever happens to the game, both must hold the same values, and their change filters must have seen the same.
 */
final class Swamp implements Plugin {
    private static final RuntimeType FEVER = RuntimeType.builder("swamp.Fever")
            .field("heat", 0)
            .field("host", Entity.NONE)
            .field("notes", CollectionType.list(ScalarType.INT), List.of())
            .build();
    private static final RuntimeType RASH = RuntimeType.builder("swamp.Rash")
            .choice("colour", "RED", "BLUE")
            .sparse()
            .build();
    private static final FieldHandle HEAT = FEVER.field("heat");

    @Override
    public void build(App app) {
        QueryBuilder all = QueryBuilder.all();
        app.addComponentTypes(FEVER, RASH)
                .insertResource(new Sightings(0, 0))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        infect(),
                        SwampSystems.cool(),
                        cool(),
                        SwampSystems.recover(),
                        recover(),
                        SwampSystems.seeChange(),
                        SwampSystems.seeAddition(),
                        see("swamp.seeChange", all.changed(FEVER)),
                        see("swamp.seeAddition", all.added(FEVER)));
    }

    static void audit(World world) {
        for (Entity entity : world.entities()) {
            assertThat(world.find(entity, FEVER))
                    .as("the fever of %s", entity)
                    .isEqualTo(world.find(entity, Model.class)
                            .map(model -> FEVER.value(
                                    Map.of("heat", model.heat(), "host", model.host(), "notes", model.notes()))));
            assertThat(world.find(entity, RASH).map(rash -> rash.getString("colour")))
                    .isEqualTo(world.find(entity, Model.class)
                            .map(model -> colourOf(model.notes().get(0))));
        }
        Sightings sightings = world.resource(Sightings.class);
        assertThat(sightings.byMod()).as("seen by the mod's change filters").isEqualTo(sightings.byModel());
    }

    @GameSystem
    @With(Colony.Life.class)
    @Without(Colony.Burning.class)
    static void cool(Swamp_ModelMut model, Colony.Mood mood) {
        if (model.heat() % 4 != 3) {
            model.heat(model.heat() - mood.level());
        }
    }

    @GameSystem
    static void recover(Entity self, Model model, Commands commands) {
        if (model.heat() < 0) {
            commands.remove(self, Model.class);
        }
    }

    @GameSystem
    @Changed(Model.class)
    static void seeChange(Entity self, Swamp_SightingsMut sightings) {
        sightings.byModel(sightings.byModel() * 31 + self.toBits());
    }

    @GameSystem
    @Added(Model.class)
    static void seeAddition(Entity self, Swamp_SightingsMut sightings) {
        seeChange(self, sightings);
    }

    private static SystemConfig infect() {
        return Systems.of(RuntimeSystem.named("swamp.infect")
                .commands()
                .forEach(QueryBuilder.all().with(Colony.Life.class).write(RngComponent.class), (row, context) -> {
                    if (row.get(RngComponent.class).chance(0.15)) {
                        int heat = row.get(RngComponent.class).intBetween(1, 30);
                        context.commands()
                                .insert(
                                        row.entity(),
                                        FEVER.value(Map.of("heat", heat, "host", row.entity(), "notes", List.of(heat))),
                                        RASH.defaults().with("colour", colourOf(heat)),
                                        new Model(heat, row.entity(), List.of(heat)));
                    }
                }));
    }

    private static SystemConfig cool() {
        FieldHandle level = FieldHandle.of(Colony.Mood.class, "level");
        QueryBuilder rows = QueryBuilder.all()
                .write(FEVER)
                .read(Colony.Mood.class)
                .with(Colony.Life.class)
                .without(Colony.Burning.class);
        return Systems.of(RuntimeSystem.named("swamp.cool").forEachRun(rows, (run, context) -> {
            FieldColumn heat = run.column(HEAT);
            FieldColumn mood = run.column(level);
            for (int row = run.start(); row < run.end(); row++) {
                if (heat.getInt(row) % 4 != 3) {
                    heat.setInt(row, heat.getInt(row) - mood.getInt(row));
                }
            }
        }));
    }

    private static SystemConfig recover() {
        return Systems.of(RuntimeSystem.named("swamp.recover")
                .commands()
                .forEach(QueryBuilder.all().read(FEVER), (row, context) -> {
                    if (row.getInt(HEAT) < 0) {
                        context.commands().remove(row.entity(), FEVER);
                        context.commands().remove(row.entity(), RASH);
                    }
                }));
    }

    private static SystemConfig see(String name, QueryBuilder rows) {
        return Systems.of(RuntimeSystem.named(name).writes(Sightings.class).forEach(rows, (row, context) -> {
            Sightings before = context.resource(Sightings.class);
            context.setResource(
                    Sightings.class,
                    new Sightings(
                            before.byModel(), before.byMod() * 31 + row.entity().toBits()));
        }));
    }

    private static String colourOf(int heat) {
        return heat % 2 == 0 ? "RED" : "BLUE";
    }

    @Component
    record Model(int heat, Entity host, List<Integer> notes) {}

    @Resource
    record Sightings(long byModel, long byMod) {}
}
