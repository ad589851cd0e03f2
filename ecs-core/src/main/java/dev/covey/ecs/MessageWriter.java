package dev.covey.ecs;

import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.storage.Bindings;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends messages. Readers get them in the order in which the systems and their rows would run on one thread. A message
 * that presentation sends to the simulation is outside input: it enters at the next tick, as with {@link App#send}.
 *
 * @param <M> the {@link Message} record
 */
public final class MessageWriter<M> {
    private final Channel channel;
    private final Lane lane;
    private final List<Object> sent = new ArrayList<>();

    MessageWriter(Channel channel, Lane lane, Mail mail) {
        this.channel = channel;
        this.lane = lane;
        lane.onMerge(() -> {
            for (int i = 0; i < sent.size(); i++) {
                mail.route(channel, sent.get(i));
            }
            sent.clear();
        });
    }

    /** Sends a message. */
    public void send(M message) {
        lane.requireRunning("MessageWriter");
        Bindings.classOf(message, "message");
        sent.add(Bindings.detach(channel.binding(), message));
    }
}
