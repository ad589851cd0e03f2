package dev.covey.ecs;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Messages and inputs from any thread, waiting for a tick boundary. */
final class Inbox {
    static final int DEFAULT_CAPACITY = 65_536;

    private final List<Object> messages = new ArrayList<>();
    private final Map<Slot, TickInput.PlayerInput> inputs = new LinkedHashMap<>();
    private final Set<Class<?>> simulated = ConcurrentHashMap.newKeySet();
    private int capacity = DEFAULT_CAPACITY;

    // Lets the usual empty tick pass without the lock.
    private volatile boolean empty = true;

    synchronized void capacity(int messageCount) {
        capacity = messageCount;
    }

    void send(Object message) {
        if (!offer(message)) {
            throw new LimitException(
                    "The inbox is full, so this " + message.getClass().getSimpleName() + " was not sent: limit="
                            + capacity() + ". Tick more often, use trySend, or raise App.inboxCapacity.");
        }
    }

    boolean offer(Object message) {
        Object stored = TickInput.storable(message, Trait.MESSAGE, message != null && isSimulated(message));
        synchronized (this) {
            if (messages.size() >= capacity) {
                return false;
            }
            empty = false;
            return messages.add(stored);
        }
    }

    synchronized void input(TickInput.PlayerInput input) {
        inputs.merge(
                new Slot(input.value().getClass(), input.player()),
                input,
                (earlier, later) -> later.withPressesOf(earlier));
        empty = false;
    }

    /** Notes a message that the simulation reads. Only those wait for a tick, and only those must not name transient entities. */
    void markSimulated(Class<?> message) {
        simulated.add(message);
    }

    /** Takes all that is meant for the simulation. */
    TickInput takeForTick() {
        if (empty) {
            return TickInput.NONE;
        }
        synchronized (this) {
            List<TickInput.PlayerInput> given = List.copyOf(inputs.values());
            inputs.clear();
            return new TickInput(take(true), given, false);
        }
    }

    /** Takes the messages that the simulation reads, or the others. */
    List<Object> take(boolean forSimulation) {
        if (empty) {
            return List.of();
        }
        synchronized (this) {
            Predicate<Object> wanted = message -> isSimulated(message) == forSimulation;
            List<Object> taken = messages.stream().filter(wanted).toList();
            messages.removeIf(wanted);
            empty = messages.isEmpty() && inputs.isEmpty();
            return taken;
        }
    }

    boolean isSimulated(Object message) {
        return simulated.contains(message.getClass());
    }

    private synchronized int capacity() {
        return capacity;
    }

    private record Slot(Class<?> type, int player) {}
}
