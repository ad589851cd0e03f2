package dev.covey.web.internal.overlay;

import java.util.Collection;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Breaks a queue's ties as OpenJDK does. Otherwise a search for a path could choose another of two equal routes. */
@SuppressWarnings({"NullAway", "UnusedMethod", "UnusedVariable"
}) // TeaVM's class sets the fields, and calls what is private.
final class PriorityQueueOverlay {
    private Object[] data;
    private Comparator<Object> comparator;
    private int size;
    private int version;

    public @Nullable Object poll() {
        return size == 0 ? null : takeOut(0);
    }

    public boolean remove(@Nullable Object element) {
        for (int at = 0; at < size; at++) {
            if (data[at].equals(element)) {
                takeOut(at);
                return true;
            }
        }
        return false;
    }

    private void fillFromCollection(Collection<?> elements) {
        for (Object element : elements) {
            data[size++] = element;
        }
        for (int at = size / 2 - 1; at >= 0; at--) {
            sink(at);
        }
    }

    private Object takeOut(int at) {
        Object taken = data[at];
        version++;
        size--;
        data[at] = data[size];
        data[size] = null;
        if (at < size && sink(at) == at) {
            for (int child = at; child > 0 && isBefore(child, (child - 1) / 2); child = (child - 1) / 2) {
                swap(child, (child - 1) / 2);
            }
        }
        return taken;
    }

    /** Returns where the element comes to rest. Of two equal children, the left one rises. */
    private int sink(int from) {
        int at = from;
        while (at < size / 2) {
            int left = 2 * at + 1;
            int child = left + 1 < size && isBefore(left + 1, left) ? left + 1 : left;
            if (!isBefore(child, at)) {
                break;
            }
            swap(at, child);
            at = child;
        }
        return at;
    }

    private boolean isBefore(int one, int other) {
        return comparator.compare(data[one], data[other]) < 0;
    }

    private void swap(int one, int other) {
        Object kept = data[one];
        data[one] = data[other];
        data[other] = kept;
    }
}
