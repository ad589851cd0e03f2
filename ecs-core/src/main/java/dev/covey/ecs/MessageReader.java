package dev.covey.ecs;

import dev.covey.ecs.internal.message.MessageQueue;
import java.util.Iterator;

/**
 * The messages that this system has not read yet. Looping over it consumes them. A message waits for its slowest reader,
 * up to a backlog of 65,536 beyond those of the latest tick or frame.
 *
 * @param <M> the {@link Message} record
 */
public sealed class MessageReader<M> implements Iterable<M> permits RemovedComponents {
    private final MessageQueue.Reader reader;

    MessageReader(MessageQueue.Reader reader) {
        this.reader = reader;
    }

    @Override
    @SuppressWarnings("unchecked") // A queue holds messages of one type.
    public Iterator<M> iterator() {
        return (Iterator<M>) reader;
    }

    /** Returns the number of unread messages. */
    public int count() {
        return reader.unread();
    }

    /** Returns whether there are no unread messages. */
    public boolean isEmpty() {
        return count() == 0;
    }

    /** Consumes the unread messages without looking at them. */
    public void clear() {
        reader.skipAll();
    }

    /** Returns how many messages were dropped unread since this system last ran, because it fell too far behind. */
    public long missed() {
        return reader.missed();
    }
}
