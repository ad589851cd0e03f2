package dev.covey.web.internal.jdk;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Stands for {@code java.util.concurrent.ConcurrentLinkedQueue}. */
public final class WebConcurrentLinkedQueue<E> extends AbstractQueue<E> {
    private final Queue<E> elements = new ArrayDeque<>();

    @Override
    public boolean offer(E element) {
        return elements.offer(element);
    }

    @Override
    public @Nullable E poll() {
        return elements.poll();
    }

    @Override
    public @Nullable E peek() {
        return elements.peek();
    }

    @Override
    public Iterator<E> iterator() {
        return elements.iterator();
    }

    @Override
    public int size() {
        return elements.size();
    }
}
