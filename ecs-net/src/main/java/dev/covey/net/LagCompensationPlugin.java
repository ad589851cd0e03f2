package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.net.internal.base.Ranges;
import dev.covey.net.internal.schema.Form;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Keeps a {@link LagHistory} of some components. It is part of the simulation, so add it where the server's systems are
 * added, and a replay of the match has it too.
 */
public final class LagCompensationPlugin implements Plugin {
    private static final Schedule REMEMBER = Schedule.simulation("REMEMBER_FOR_LAG_COMPENSATION");
    private static final int MAX_TICKS = 600;

    private final int ticks;
    private final List<DataType<?>> types;
    private final Map<DataType<?>, ColumnWatch> watches = new LinkedHashMap<>();

    /**
     * Creates a plugin that remembers these components, whose fields must be primitives, enums, entities or records of them.
     *
     * @param ticks how far back a client can be compensated, from 1 to 600
     */
    public LagCompensationPlugin(int ticks, Class<?>... components) {
        this.ticks = Ranges.within("ticks", ticks, 1, MAX_TICKS);
        types = Stream.of(components).<DataType<?>>map(World::typeOf).toList();
        for (DataType<?> type : types) {
            if (!type.is(Trait.COMPONENT) || Form.exact(type).objectColumns().length > 0) {
                throw new ConfigurationException(
                        type + " cannot be lag-compensated. Use a component of numbers, such as a position.");
            }
        }
    }

    @Override
    public void build(App app) {
        LagHistory history = new LagHistory();
        for (DataType<?> type : types) {
            watches.put(type, app.pluginAccess().watch(type.javaClass()));
            history.snapshots.put(type.name(), List.of());
        }
        app.insertResource(history)
                .addScheduleAfter(Schedules.FIXED_LAST, REMEMBER)
                .addSystems(
                        REMEMBER, Systems.exclusive("dev.covey.net.LagCompensationPlugin.remember", this::remember));
    }

    private void remember(World world) {
        LagHistory history = world.resource(LagHistory.class);
        watches.forEach(
                (type, watch) -> history.add(type, ComponentSnapshot.of(Forms.exact(type.javaClass()), watch), ticks));
    }
}
