package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageArray;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.spi.MessageColumn;
import dev.covey.ecs.spi.TypeHandle;

/** Collects one lane's messages. They are routed when the lanes merge, in row order, so any split sends the same sequence. */
public final class LaneWriter implements MessageWriter<Object>, MessageColumn.Sink {
    private final TypeHandle<Object> handle;
    private final Lane lane;
    private final MessageArray sent;
    private int count;

    private LaneWriter(TypeHandle<Object> handle, Lane lane) {
        this.handle = handle;
        this.lane = lane;
        sent = MessageArray.of(handle);
    }

    /** Returns what a system is given, which is the type's own writer if it has one. */
    public static MessageWriter<Object> create(Channel channel, Lane lane, InputRouter router) {
        LaneWriter writer = new LaneWriter(channel.handle(), lane);
        lane.onMerge(() -> {
            router.routeAll(channel, writer.sent, writer.count);
            writer.sent.release(0, writer.count);
            writer.count = 0;
        });
        MessageColumn<Object> column = writer.sent.column();
        return column == null ? writer : column.writer(writer);
    }

    @Override
    public void send(Object message) {
        int row = nextRow();
        TypeHandles.classOf(message, "message");
        sent.set(row, TypeHandles.detach(handle, message));
        commit();
    }

    @Override
    public int nextRow() {
        lane.requireRunning("MessageWriter");
        if (count == sent.capacity()) {
            sent.resize(2 * count);
        }
        return count;
    }

    @Override
    public void commit() {
        count++;
    }

    @Override
    public RuntimeException nullMessage() {
        return new InvalidDataException("A message is null.");
    }
}
