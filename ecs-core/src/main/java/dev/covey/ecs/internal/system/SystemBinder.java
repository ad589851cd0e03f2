package dev.covey.ecs.internal.system;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.input.Inbox;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.DeferredChanges;
import dev.covey.ecs.internal.storage.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts the binding of each system and condition, and keeps what all of an app's bindings share. */
public final class SystemBinder {
    private final Mutator mutator;
    private final Channels channels;
    private final Inbox inbox;
    private final StateMachines states;
    private final HiddenState hiddenState;
    private final SystemArguments arguments;
    private final List<Object> simulationCode = new ArrayList<>();
    private boolean followsEnabling;

    public SystemBinder(
            Mutator mutator,
            Channels channels,
            Inbox inbox,
            StateMachines states,
            HiddenState hiddenState,
            SystemArguments arguments) {
        this.mutator = mutator;
        this.channels = channels;
        this.inbox = inbox;
        this.states = states;
        this.hiddenState = hiddenState;
        this.arguments = arguments;
    }

    /** Returns the descriptions of the simulation's systems and conditions, and the game's functions that run in it. */
    public Stream<Object> simulationCode() {
        return simulationCode.stream();
    }

    public void noteSimulationCode(Object code) {
        simulationCode.add(code);
    }

    /**
     * Starts a binding.
     *
     * @param owner what errors call the system
     * @param path a name that is unique in the app, under which the system's own state is saved
     */
    SystemBinding begin(Phase phase, String owner, String path) {
        return new SystemBinding(this, mutator.storage(), channels, inbox, states, hiddenState, phase, owner, path);
    }

    SystemArguments arguments() {
        return arguments;
    }

    /** Tells the change filters of each entity that is enabled, from the first such filter on. A game with none pays nothing. */
    void followEnabling() {
        List<DeferredChanges> deferred = mutator.storage().deferredChanges();
        if (!followsEnabling && !deferred.isEmpty()) {
            followsEnabling = true;
            mutator.addHook(Hooks.Moment.REMOVE, mutator.storage().components().of(Disabled.class), (entity, value) -> {
                for (int i = 0; i < deferred.size(); i++) {
                    deferred.get(i).enable(entity);
                }
            });
        }
    }
}
