package dev.covey.ecs.internal.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Messages in order, and how far each reader has come. A message lives until every reader has passed it. */
public final class MessageQueue {
    /** How many messages are kept for a slow reader, beyond those of the latest tick or frame. */
    public static final int MAX_BACKLOG = 65_536;

    private final List<Reader> readers = new ArrayList<>();
    private Object[] messages = new Object[8];
    private int head;
    private int size;
    private int older;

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

    public void add(Object message) {
        if (head + size == messages.length) {
            makeRoom();
        }
        messages[head + size++] = message;
    }

    public int size() {
        return size;
    }

    public Object get(int index) {
        return messages[head + index];
    }

    /** Returns how many of the messages were already there at the last {@link #trim}. */
    public int older() {
        return older;
    }

    /** Drops what every reader has passed, and the oldest of a backlog that is over the limit. */
    public void trim() {
        if (size == 0) {
            return;
        }
        int passed = size;
        for (int i = 0; i < readers.size(); i++) {
            passed = Math.min(passed, readers.get(i).position);
        }
        int dropped = Math.max(passed, older - MAX_BACKLOG);
        for (int i = 0; i < readers.size(); i++) {
            Reader reader = readers.get(i);
            reader.missed += Math.max(0, dropped - reader.position);
            reader.position = Math.max(0, reader.position - dropped);
        }
        Arrays.fill(messages, head, head + dropped, null);
        size -= dropped;
        head = size == 0 ? 0 : head + dropped;
        older = size;
    }

    /** Replaces the messages, and puts every reader at the first. */
    public void reset(List<Object> restored, int olderCount) {
        Arrays.fill(messages, head, head + size, null);
        head = 0;
        size = 0;
        restored.forEach(this::add);
        older = olderCount;
        readers.forEach(reader -> reader.reset(0, 0));
    }

    private void makeRoom() {
        if (size > messages.length / 2) {
            messages = Arrays.copyOfRange(messages, head, head + messages.length * 2);
        } else {
            System.arraycopy(messages, head, messages, 0, size);
            Arrays.fill(messages, size, messages.length, null);
        }
        head = 0;
    }

    /** One system's place in the queue. As an iterator it consumes. */
    public final class Reader implements Iterator<Object> {
        private final String name;
        private int position;
        private long missed;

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
            return get(position++);
        }
    }
}
