package dev.covey.net.internal.client.apply;

import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Replica;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.MachineStates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes the client's state machines follow the server's. A machine that the client has not added cannot matter to it. */
final class StateFollower {
    private final PluginAccess access;
    private final Replica replica;
    private final Map<String, MachineStates.Entered> followed = new HashMap<>();
    private Map<String, MachineStates.Entered> wanted = Map.of();
    private int followedMachines;

    StateFollower(PluginAccess access, Replica replica) {
        this.access = access;
        this.replica = replica;
    }

    void want(MachineStates states) {
        wanted = states.byMachine();
        followedMachines = 0;
    }

    /** Forgets the counts of changes, as another server counts anew. The machines stay in their states. */
    void startOver() {
        wanted = Map.of();
        followed.clear();
    }

    /** Dictates what is new. {@code refuse} ends the connection for good. */
    void follow(Consumer<String> refuse) {
        for (List<TypeHandle<?>> all = access.stateMachines(); followedMachines < all.size(); followedMachines++) {
            DataType<?> machine = all.get(followedMachines).type();
            MachineStates.Entered entered = wanted.get(machine.valueType().name());
            if (entered != null && !machine.is(Trait.TRANSIENT)) {
                follow(machine, entered, refuse);
            }
        }
    }

    private void follow(DataType<?> machine, MachineStates.Entered entered, Consumer<String> refuse) {
        EnumType constants = (EnumType) machine.valueType();
        int ordinal = constants.constantNames().indexOf(entered.state());
        if (ordinal < 0 && !entered.state().isEmpty()) {
            refuse.accept("The server's " + constants.name() + " is "
                    + Text.printable(entered.state(), Connection.MAX_QUOTED_CHARS)
                    + ", which this client lacks. Build both from the same source.");
            return;
        }
        MachineStates.Entered before = followed.put(constants.name(), entered);
        replica.dictateState(
                machine.javaClass(),
                ordinal < 0 ? null : (Enum<?>) constants.constants().get(ordinal),
                before != null && before.changes() != entered.changes());
    }
}
