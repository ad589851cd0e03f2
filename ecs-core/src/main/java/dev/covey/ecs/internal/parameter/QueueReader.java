package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Entity;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.RemovedComponents;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.ValueType;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** One system's place in a queue of messages or removals. */
public sealed class QueueReader<M> implements MessageReader<M> {
    private final MessageQueue.Reader reader;

    private final Iterator<Object> messages;
    private final UnaryOperator<Object> copy;

    public QueueReader(MessageQueue.Reader reader, DataType<?> type) {
        this.reader = reader;
        boolean mutable = type.valueType().holdsMutable();
        copy = mutable ? type.valueType()::freeze : UnaryOperator.identity();
        messages = mutable ? new Copies(reader, type.valueType()) : reader.typedIterator();
    }

    @Override
    @SuppressWarnings("unchecked") // A queue holds messages of one type.
    public Iterator<M> iterator() {
        return (Iterator<M>) messages;
    }

    @Override
    public int count() {
        return reader.unread();
    }

    @Override
    public boolean isEmpty() {
        return count() == 0;
    }

    @Override
    public void clear() {
        reader.skipAll();
    }

    @Override
    public long missed() {
        return reader.missed();
    }

    @Override
    public List<M> confirmed() {
        return handOut(reader.takeConfirmed());
    }

    @Override
    public List<M> retracted() {
        return handOut(reader.takeRetracted());
    }

    @SuppressWarnings("unchecked") // A queue holds messages of one type.
    private List<M> handOut(List<Object> shared) {
        return shared.isEmpty()
                ? List.of()
                : (List<M>) shared.stream().map(copy).toList();
    }

    /** Other readers and snapshots hold the same messages, so none gets an object that it could change under them. */
    private record Copies(Iterator<Object> shared, ValueType type) implements Iterator<Object> {
        @Override
        public boolean hasNext() {
            return shared.hasNext();
        }

        @Override
        public Object next() {
            return type.freeze(shared.next());
        }
    }

    public static final class OfRemovals<C> extends QueueReader<Entity> implements RemovedComponents<C> {
        public OfRemovals(MessageQueue.Reader reader, DataType<?> type) {
            super(reader, type);
        }
    }
}
