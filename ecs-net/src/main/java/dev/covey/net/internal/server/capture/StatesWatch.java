package dev.covey.net.internal.server.capture;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Replicated;
import dev.covey.net.internal.protocol.MachineStates;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Presents the states of the replicated machines as a watch of the resource {@link MachineStates}, which no world holds. */
final class StatesWatch implements ColumnWatch, ColumnWatch.Block {
    private static final long[] NO_ENTITY = {Entity.NONE.toBits()};

    private final World world;
    private final PluginAccess access;
    private final Set<Class<?>> requested;
    private final List<Machine> machines = new ArrayList<>();
    private final Map<String, MachineStates.Entered> states = new TreeMap<>();
    private final List<Block> blocks = List.of(this);
    private int examinedCount;
    private int seenSize;
    private boolean changed;

    StatesWatch(App app, Set<Class<?>> requested) {
        world = app.world();
        access = app.pluginAccess();
        this.requested = requested;
        findMachines();
    }

    /** Reads the machines that have changed. A restore leaves and enters no state, so it counts as no change. */
    void update(boolean restored) {
        findMachines();
        for (int i = 0; i < machines.size(); i++) {
            Machine machine = machines.get(i);
            Block cell = machine.watch().blocks().get(0);
            if (cell.hasNewMembers() || (cell.size() > 0 && cell.isChanged(0))) {
                EnumType constants = (EnumType) machine.type().valueType();
                MachineStates.Entered before = states.get(constants.name());
                String state = stateOf(machine.type().javaClass())
                        .map(constant -> constants.constantNames().get(constants.ordinal(constant)))
                        .orElse("");
                int changes = before == null ? 0 : before.changes() + (restored ? 0 : 1);
                states.put(constants.name(), new MachineStates.Entered(state, changes));
                changed = true;
            }
            machine.watch().markSeen();
        }
    }

    @Override
    public List<Block> blocks() {
        return blocks;
    }

    @Override
    public void markSeen() {
        seenSize = size();
        changed = false;
    }

    @Override
    public int id() {
        return 0;
    }

    @Override
    public int size() {
        return states.isEmpty() ? 0 : 1;
    }

    @Override
    public long[] entities() {
        return NO_ENTITY;
    }

    @Override
    public Object array(int column) {
        return World.typeOf(MachineStates.class).toColumns(value(0));
    }

    @Override
    public Object value(int row) {
        return World.typeOf(MachineStates.class).valueType().freeze(new MachineStates(states));
    }

    @Override
    public boolean hasNewMembers() {
        return size() != seenSize;
    }

    @Override
    public boolean mayHaveChanges() {
        return changed;
    }

    @Override
    public boolean isChanged(int row) {
        return changed;
    }

    private void findMachines() {
        for (List<TypeHandle<?>> all = access.stateMachines(); examinedCount < all.size(); examinedCount++) {
            TypeHandle<?> handle = all.get(examinedCount);
            if (isReplicated(handle.type())) {
                machines.add(new Machine(handle.type(), access.watch(handle)));
            }
        }
    }

    private boolean isReplicated(DataType<?> type) {
        AnnotationValues marked = type.annotation(Replicated.class).orElse(null);
        if (marked == null && !requested.contains(type.javaClass())) {
            return false;
        }
        if (type.is(Trait.TRANSIENT)) {
            throw new ConfigurationException(
                    "The " + type + " is @Transient, so it cannot be replicated. Make it one or the other.");
        }
        if (marked != null
                && (marked.get("ownerOnly", Boolean.class)
                        || marked.get("once", Boolean.class)
                        || marked.get("everyTicks", Integer.class) != 1)) {
            throw new ConfigurationException(
                    "The " + type + " sends every change to every client. Drop the options of its @Replicated.");
        }
        return true;
    }

    @SuppressWarnings("unchecked") // The class of a machine's type is its enum.
    private <S extends Enum<S>> Optional<S> stateOf(Class<?> machine) {
        return world.state((Class<S>) machine).find();
    }

    private record Machine(DataType<?> type, ColumnWatch watch) {}
}
