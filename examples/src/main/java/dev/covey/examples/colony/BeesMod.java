package dev.covey.examples.colony;

import dev.covey.definitions.Definitions;
import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;

/** The code of the mod "bees". Its component has no class: like a script, this knows it only by its name. */
final class BeesMod implements Plugin {
    @Override
    public void build(App app) {
        app.world()
                .resource(Definitions.class)
                .findType("bees.Hive")
                .ifPresent(hive -> app.addSystems(Schedules.FIXED_UPDATE, makeHoney(hive)));
    }

    // snippet: honey
    private static SystemConfig makeHoney(RuntimeType hive) {
        FieldHandle bees = hive.field("bees");
        FieldHandle nectar = hive.field("nectar");
        FieldHandle perComb = hive.field("nectarPerComb");
        FieldHandle stock = FieldHandle.of(Source.class, "stock");
        FieldHandle max = FieldHandle.of(Source.class, "max");
        return Systems.of(RuntimeSystem.named("bees.makeHoney")
                        .forEach(QueryBuilder.all().write(hive).write(Source.class), (row, context) -> {
                            if (row.getInt(nectar) < row.getInt(perComb)) {
                                row.setInt(nectar, row.getInt(nectar) + row.getInt(bees));
                            } else if (row.getInt(stock) < row.getInt(max)) {
                                row.setInt(nectar, 0);
                                row.setInt(stock, row.getInt(stock) + 1);
                            }
                        }))
                .runIf(Conditions.inState(Hour.DAY));
    }
    // snippet: end
}
