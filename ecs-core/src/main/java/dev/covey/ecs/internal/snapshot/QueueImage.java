package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The simulation's unread messages of one type.
 *
 * @param older how many of them date from before the latest tick
 * @param readers by name, sorted
 */
public record QueueImage(
        TypeHandle<Object> handle, List<Object> messages, int older, SortedMap<String, Place> readers) {
    public static QueueImage of(Channel channel) {
        MessageQueue queue = channel.simulation();
        SortedMap<String, Place> readers = new TreeMap<>();
        queue.readers().forEach(reader -> readers.put(reader.name(), new Place(reader.position(), reader.missed())));
        return new QueueImage(
                channel.handle(),
                IntStream.range(0, queue.size()).mapToObj(queue::get).toList(),
                queue.older(),
                readers);
    }

    public void restoreTo(MessageQueue queue) {
        queue.reset(messages, older);
        for (MessageQueue.Reader reader : queue.readers()) {
            Place place = readers.getOrDefault(reader.name(), new Place(0, 0));
            reader.reset(place.position(), place.missed());
        }
    }

    /** How far a reader has come, and how many messages it has yet to be told that it missed. */
    public record Place(int position, long missed) {}
}
