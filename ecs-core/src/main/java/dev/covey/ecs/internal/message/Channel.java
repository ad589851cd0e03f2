package dev.covey.ecs.internal.message;

import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.TypeBinding;

/** The messages of one type. The simulation's queue is state; presentation has its own, which restores leave alone. */
public final class Channel {
    private final TypeBinding<Object> binding;
    private final MessageQueue simulation = new MessageQueue();
    private final MessageQueue presentation = new MessageQueue();

    Channel(TypeBinding<Object> binding) {
        this.binding = binding;
    }

    public String name() {
        return binding.type().name();
    }

    public TypeBinding<Object> binding() {
        return binding;
    }

    public MessageQueue simulation() {
        return simulation;
    }

    public MessageQueue presentation() {
        return presentation;
    }

    public MessageQueue queueFor(Phase phase) {
        return phase == Phase.SIMULATION ? simulation : presentation;
    }

    /** Returns whether the simulation can be affected by these messages. */
    public boolean isSimulated() {
        return !simulation.readers().isEmpty();
    }

    /** Delivers a message of the simulation. Presentation has already had those of a tick that is run again. */
    public void deliver(Object message, boolean rerun) {
        simulation.add(message);
        if (!rerun) {
            presentation.add(message);
        }
    }

    /** Trims both queues. What the simulation has not read by now becomes state, which must not name a transient entity. */
    void endTick() {
        int sent = simulation.size() - simulation.older();
        simulation.trim();
        presentation.trim();
        for (int i = Math.max(0, simulation.size() - sent); i < simulation.size(); i++) {
            Bindings.freeze(binding.type().valueType(), simulation.get(i), true, name());
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
