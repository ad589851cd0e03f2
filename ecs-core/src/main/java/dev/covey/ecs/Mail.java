package dev.covey.ecs;

import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;

/** Decides where a message or an input goes, given who sends it and who reads it. */
final class Mail {
    private final WorldState state;
    private final Inbox inbox = new Inbox();

    Mail(WorldState state) {
        this.state = state;
    }

    Inbox inbox() {
        return inbox;
    }

    void route(Channel channel, Object message) {
        Phase phase = state.storage().guard().phase();
        if (phase == Phase.SIMULATION) {
            channel.deliver(message, state.timeline().isRerun());
        } else if (phase == Phase.OUTSIDE || (phase == Phase.PRESENTATION && inbox.isSimulated(message))) {
            inbox.send(message);
        } else {
            channel.presentation().add(message);
        }
    }

    /** Delivers the waiting messages that the simulation does not read. They need neither a tick nor recording. */
    void deliverToPresentation() {
        for (Object message : inbox.take(false)) {
            channelOf(message).presentation().add(message);
        }
    }

    void dropPendingInput() {
        deliverToPresentation();
        inbox.takeForTick();
    }

    /** Delivers a step's input, inside that step. */
    void deliver(TickInput input) {
        input.messages()
                .forEach(message ->
                        channelOf(message).deliver(message, state.timeline().isRerun()));
        if (!input.paused()) {
            state.storage().cells().inputs().forEach(Latches::release);
        }
        for (TickInput.PlayerInput given : input.inputs()) {
            Cell cell = inputCell(given.value().getClass());
            while (cell.rows() < given.player()) {
                cell.set(cell.rows(), cell.type().valueType().initialValue());
            }
            cell.set(given.player(), given.value());
        }
    }

    Cell inputCell(Class<?> input) {
        return state.storage().cells().of(Bindings.require(input, Trait.INPUT));
    }

    /** Returns the channel of the entities that lose a component, which exists only once somebody reads it. */
    Channel removals(ComponentInfo component) {
        String name = "removals of " + component.name();
        Channel channel = state.channels()
                .of(Bindings.erased(
                        TypeBinding.of(new DataType<>(name, Entity.class, Entity.TYPE, Trait.MESSAGE), null)));
        if (!channel.isSimulated() && channel.presentation().readers().isEmpty()) {
            state.mutator().addHook(Hooks.Moment.REMOVE, component, (entity, value) -> {
                if (component.isSimulatedIn(Realm.of(entity))) {
                    channel.deliver(
                            Entity.fromBits(entity),
                            state.storage().guard().phase() == Phase.SIMULATION
                                    && state.timeline().isRerun());
                } else {
                    channel.presentation().add(Entity.fromBits(entity));
                }
            });
        }
        return channel;
    }

    private Channel channelOf(Object message) {
        return state.channels().of(message.getClass());
    }
}
