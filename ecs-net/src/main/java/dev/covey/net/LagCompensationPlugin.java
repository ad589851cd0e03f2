package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.lag.ComponentSnapshot;
import dev.covey.net.internal.schema.WireForm;
import dev.covey.net.internal.schema.WireForms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a {@link LagHistory} of some components. It is part of the simulation, so add it where the server's systems are
 * added, and a replay of the match has it too.
 */
public final class LagCompensationPlugin implements Plugin {
    private static final Schedule REMEMBER = Schedule.simulation("REMEMBER_FOR_LAG_COMPENSATION");
    private static final int MAX_TICKS = 600;

    private final int ticks;
    private final List<TypeHandle<?>> types;
    private final Map<DataType<?>, Remembered> remembered = new LinkedHashMap<>();

    /**
     * Creates a plugin that remembers these components, whose fields must be primitives, enums, entities or records of them.
     *
     * @param ticks how far back a client can be compensated, from 1 to 600
     */
    public LagCompensationPlugin(int ticks, Class<?>... components) {
        this(ticks, Stream.of(components).<TypeHandle<?>>map(World::handleOf).toList());
    }

    /** Does the same for types that may have no class. */
    public LagCompensationPlugin(int ticks, List<? extends TypeHandle<?>> components) {
        this.ticks = Ranges.within("ticks", ticks, 1, MAX_TICKS);
        types = List.copyOf(components);
        for (TypeHandle<?> handle : types) {
            DataType<?> type = handle.type();
            if (!type.is(Trait.COMPONENT) || WireForm.exact(type).objectColumns().length > 0) {
                throw new ConfigurationException(
                        type + " cannot be lag-compensated. Use a component of numbers, such as a position.");
            }
        }
    }

    @Override
    public void build(App app) {
        LagHistory history = new LagHistory();
        for (TypeHandle<?> handle : types) {
            DataType<?> type = handle.type();
            remembered.put(
                    type,
                    new Remembered(WireForm.exact(type), app.pluginAccess().watch(handle)));
            history.snapshots.put(type.name(), List.of());
        }
        ColumnWatch teleports = app.pluginAccess().watch(Teleported.class);
        app.pluginAccess().amendLoads(migrated -> dropOutdated(app.world(), migrated));
        app.insertResource(history)
                .addScheduleAfter(Schedules.FIXED_LAST, REMEMBER)
                .addSystems(
                        REMEMBER,
                        Systems.exclusive(
                                "dev.covey.net.LagCompensationPlugin.remember", world -> remember(world, teleports)));
    }

    // The history holds raw words, which no migration reaches.
    private void dropOutdated(World world, Predicate<DataType<?>> migrated) {
        world.findResource(LagHistory.class)
                .ifPresent(history -> remembered.keySet().stream()
                        .filter(type -> migrated.test(type) || !history.remembers(type))
                        .forEach(history::startEmpty));
    }

    private void remember(World world, ColumnWatch teleports) {
        LagHistory history = world.resource(LagHistory.class);
        remembered.forEach((type, each) -> history.add(type, ComponentSnapshot.of(each.form(), each.watch()), ticks));
        // Only from the first teleport on, so that a game with none has none in its digests and saves.
        DataType<?> mark = World.typeOf(Teleported.class);
        if (!remembered.containsKey(mark)
                && (history.remembers(mark) || teleports.blocks().stream().anyMatch(block -> block.size() > 0))) {
            history.add(mark, ComponentSnapshot.of(WireForms.exact(Teleported.class), teleports), ticks);
        }
    }

    private record Remembered(WireForm form, ColumnWatch watch) {}
}
