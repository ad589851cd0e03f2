package dev.covey.ecs.internal.input;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.MessageArray;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.Latches;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;

/** Decides where a message or an input goes, given who sends it and who reads it. */
public final class InputRouter {
    private final Storage storage;
    private final Channels channels;
    private final Timeline timeline;
    private final Inbox inbox;

    public InputRouter(Storage storage, Channels channels, Timeline timeline, Inbox inbox) {
        this.storage = storage;
        this.channels = channels;
        this.timeline = timeline;
        this.inbox = inbox;
    }

    public void route(Channel channel, Object message) {
        Phase phase = storage.guard().phase();
        if (phase == Phase.SIMULATION) {
            channel.deliver(message, timeline.isRerun());
        } else if (phase == Phase.OUTSIDE || (phase == Phase.PRESENTATION && inbox.isSimulated(message))) {
            inbox.send(message);
        } else {
            channel.presentation().add(message);
        }
    }

    /** Routes the first messages of an array, in order. */
    public void routeAll(Channel channel, MessageArray messages, int count) {
        if (storage.guard().phase() == Phase.SIMULATION) {
            channel.deliverAll(messages, count, timeline.isRerun());
        } else {
            for (int i = 0; i < count; i++) {
                route(channel, messages.get(i));
            }
        }
    }

    /** Delivers the waiting messages that the simulation does not read. They need neither a tick nor recording. */
    public void deliverToPresentation() {
        for (Object message : inbox.take(false)) {
            channelOf(message).presentation().add(message);
        }
    }

    /** Delivers a step's input, inside that step. */
    public void deliver(TickInput input) {
        for (Object message : input.messages()) {
            // What a replica is told is no guess.
            if (storage.authority() != null) {
                channelOf(message).deliverAsFinal(message, timeline.isRerun());
            } else {
                channelOf(message).deliver(message, timeline.isRerun());
            }
        }
        if (!input.paused()) {
            storage.cells().inputs().forEach(InputRouter::releasePresses);
        }
        for (TickInput.PlayerInput given : input.inputs()) {
            Cell cell = inputCell(given.value().getClass());
            while (cell.rows() < given.player()) {
                cell.set(cell.rows(), cell.type().valueType().initialValue());
            }
            cell.set(given.player(), given.value());
        }
    }

    public Cell inputCell(Class<?> input) {
        return storage.cells().of(TypeHandles.require(input, Trait.INPUT));
    }

    private static void releasePresses(Cell cell) {
        for (int player = 0, players = Latches.hasAny(cell.type()) ? cell.rows() : 0; player < players; player++) {
            Object value = cell.data().column().get(player);
            Object released = Latches.released(value);
            if (released != value) {
                cell.set(player, released);
            }
        }
    }

    private Channel channelOf(Object message) {
        return channels.of(message.getClass());
    }
}
