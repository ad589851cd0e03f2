package dev.covey.ecs.internal.message;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.spi.MessageColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Messages in order, and how far each reader has come. A message lives until every reader has passed it, or until it is
 * cut from the backlog of one that sleeps. Positions count from the oldest message that is kept, so they depend on
 * nothing that has been dropped, and can go into a digest as they are. In presentation's queue, a message that a
 * correction may take back is held in an {@link Effect}.
 */
public final class MessageQueue {
    /** How many messages are kept for a slow reader, beyond those of the latest tick or frame. */
    public static final int MAX_BACKLOG = 65_536;

    private final List<Reader> readers = new ArrayList<>();
    private final MessageArray messages;
    private int head;
    private int size;
    private int older;
    private @Nullable String refusal;

    /** Creates a queue for anything. */
    public MessageQueue() {
        this(MessageArray.ofObjects());
    }

    MessageQueue(MessageArray messages) {
        this.messages = messages;
    }

    public Reader newReader(String name) {
        Reader reader = new Reader(name);
        readers.add(reader);
        readers.sort(Comparator.comparing(Reader::name));
        return reader;
    }

    /** Returns the readers, sorted by name. */
    public List<Reader> readers() {
        return readers;
    }

    /** Makes {@link Reader#takeConfirmed} throw. */
    public void refuseToConfirm(String reason) {
        refusal = reason;
    }

    public void add(Object message) {
        makeRoom(1);
        messages.set(head + size, message);
        size++;
    }

    void addAll(MessageArray added, int count) {
        makeRoom(count);
        added.copy(0, count, messages, head + size);
        size += count;
    }

    public int size() {
        return size;
    }

    public Object get(int index) {
        return messages.get(head + index);
    }

    /** Returns how many of the messages were already there at the last {@link #trim}. */
    public int older() {
        return older;
    }

    /** Ends a tick or frame: drops what every reader has passed, and the oldest of a backlog that is over the limit. */
    public void trim() {
        drop(older - MAX_BACKLOG);
        older = size;
    }

    /** Does what {@link #trim} does, at a time when readers have had no turn, so that none is too slow. */
    void trimPassed(boolean endsPeriod) {
        int before = size;
        drop(0);
        older = endsPeriod ? size : Math.max(0, older - (before - size));
    }

    /** Takes back the latest messages. */
    void truncate(int length) {
        if (length < size) {
            messages.release(head + length, head + size);
            size = length;
            older = Math.min(older, size);
            readers.forEach(reader -> reader.position = Math.min(reader.position, length));
        }
    }

    /** Takes messages out of the first {@code count}, as if they had never been sent. */
    void removeIf(int count, Predicate<Object> unwanted) {
        int[] keptBefore = new int[size + 1];
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Object message = get(i);
            if (i >= count || !unwanted.test(message)) {
                messages.set(head + kept++, message);
            }
            keptBefore[i + 1] = kept;
        }
        older = keptBefore[older];
        readers.forEach(reader -> reader.position = keptBefore[reader.position]);
        truncate(kept);
    }

    void compact() {
        moveToStart();
        messages.resize(size);
    }

    private void drop(int atLeast) {
        if (size == 0) {
            return;
        }
        int passed = size;
        for (int i = 0; i < readers.size(); i++) {
            passed = Math.min(passed, readers.get(i).position);
        }
        int dropped = Math.max(passed, atLeast);
        for (int i = 0; i < readers.size(); i++) {
            Reader reader = readers.get(i);
            reader.missed += Math.max(0, dropped - reader.position);
            reader.position = Math.max(0, reader.position - dropped);
        }
        messages.release(head, head + dropped);
        size -= dropped;
        head = size == 0 ? 0 : head + dropped;
    }

    /** Replaces the messages, and puts every reader at the first. */
    public void reset(List<Object> restored, int olderCount) {
        messages.release(head, head + size);
        head = 0;
        size = 0;
        restored.forEach(this::add);
        older = olderCount;
        readers.forEach(reader -> reader.reset(0, 0));
    }

    private void makeRoom(int more) {
        if (more > messages.capacity() - head - size) {
            moveToStart();
            // At least half stays free, so that a backlog is not moved for every few messages.
            if (size + more > messages.capacity() / 2) {
                messages.resize(2 * (size + more));
            }
        }
    }

    private void moveToStart() {
        messages.copy(head, size, messages, 0);
        messages.release(size, head + size);
        head = 0;
    }

    /** One system's place in the queue. As an iterator it consumes. */
    public final class Reader implements Iterator<Object> {
        private final String name;
        private int position;
        private long missed;
        private @Nullable HeardEffects heard;

        private Reader(String name) {
            this.name = name;
        }

        public String name() {
            return name;
        }

        public int position() {
            return position;
        }

        public int unread() {
            return size - position;
        }

        public long missed() {
            return missed;
        }

        public void reset(int newPosition, long newMissed) {
            position = newPosition;
            missed = newMissed;
        }

        public void skipAll() {
            position = size;
        }

        /** Forgets the count of missed messages, once the system has had its chance to ask. */
        public void forgetMissed() {
            missed = 0;
        }

        @Override
        public boolean hasNext() {
            return position < size;
        }

        @Override
        public Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Object entry = get(position++);
            return entry instanceof Effect effect ? heard().hear(effect) : entry;
        }

        /** Returns an iterator that consumes as this one does. If the queue holds fields, it is the type's own. */
        public Iterator<Object> typedIterator() {
            MessageColumn<Object> column = messages.column();
            return column == null ? this : column.iterator(new Rows());
        }

        /** Consumes the unread messages, and returns those that have become final since the last call. */
        public List<Object> takeConfirmed() {
            if (refusal != null) {
                throw new ConfigurationException(refusal);
            }
            if (!hasNext() && (heard == null || !heard.awaitsAny())) {
                return List.of();
            }
            List<Object> entries = IntStream.range(position, size)
                    .mapToObj(MessageQueue.this::get)
                    .toList();
            skipAll();
            return heard().takeConfirmed(entries);
        }

        /** Returns the messages that this reader has had, and that have been taken back since the last call. */
        public List<Object> takeRetracted() {
            return heard().takeRetracted();
        }

        void forgetHeard(Predicate<Object> unwanted) {
            if (heard != null) {
                heard.forgetIf(unwanted);
            }
        }

        private HeardEffects heard() {
            if (heard == null) {
                heard = new HeardEffects();
            }
            return heard;
        }

        private final class Rows implements PrimitiveIterator.OfInt {
            @Override
            public boolean hasNext() {
                return position < size;
            }

            @Override
            public int nextInt() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return head + position++;
            }
        }
    }
}
