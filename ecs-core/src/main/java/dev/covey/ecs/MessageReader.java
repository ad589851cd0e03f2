package dev.covey.ecs;

import java.util.Iterator;
import java.util.List;

/**
 * The messages that this system has not read yet. Looping over it consumes them. A message waits for its slowest reader,
 * up to a backlog of 65,536 beyond those of the latest tick or frame.
 *
 * @param <M> the {@link Message} record
 */
public interface MessageReader<M> extends Iterable<M> {
    /** Returns the unread messages. Each that it gives counts as read. */
    @Override
    Iterator<M> iterator();

    /** Returns the number of unread messages, and leaves them unread. To count each once, call {@link #clear} next. */
    int count();

    /** Returns whether there are no unread messages. */
    boolean isEmpty();

    /** Consumes the unread messages without looking at them. */
    void clear();

    /** Returns how many messages were dropped unread since this system last ran, because it fell too far behind. */
    long missed();

    /**
     * Returns the messages that have become final since the last call, in the order of their ticks. Call it every frame in place of
     * looping over the reader, for what cannot be undone, such as an achievement. It consumes the unread messages, and keeps those
     * whose tick is not yet {@linkplain App#confirm confirmed} for a later call. With no rollback, and in the simulation, every
     * message is final at once.
     *
     * @throws dev.covey.ecs.error.ConfigurationException on a predicting client, if the message rests on what the server does not check
     */
    List<M> confirmed();

    /**
     * Returns the messages that this reader gave out, and that a correction has taken back since the last call: their tick was run
     * again and did not send them, or a client's server did not bear that tick out. Use it to stop a sound or remove a decal. With no rollback, and in the simulation, it is empty.
     */
    List<M> retracted();
}
