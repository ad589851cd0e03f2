package dev.covey.ecs.internal.input;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Messages and inputs from any thread, waiting for a tick boundary. Messages keep their order. Of a player's inputs
 * only the last is kept, with the presses of all. Each value is checked and copied on its sender's thread, so a bad one
 * fails there.
 */
public final class Inbox {
    public static final int DEFAULT_CAPACITY = 65_536;

    private final List<Object> messages = new ArrayList<>();
    private final Map<Slot, TickInput.PlayerInput> inputs = new LinkedHashMap<>();
    private final Set<Class<?>> simulated = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private int capacity = DEFAULT_CAPACITY;

    // Lets the usual empty tick pass without the lock.
    private volatile boolean empty = true;

    public synchronized void capacity(int messageCount) {
        capacity = messageCount;
    }

    public void send(Object message) {
        if (!offer(message)) {
            throw new LimitException(
                    "The inbox is full, so this " + message.getClass().getSimpleName() + " was not sent: limit="
                            + capacity() + ". Tick more often, use trySend, or raise App.inboxCapacity.");
        }
    }

    public boolean offer(Object message) {
        Object stored = TypeHandles.storable(message, Trait.MESSAGE, message != null && isSimulated(message));
        synchronized (this) {
            if (messages.size() >= capacity) {
                return false;
            }
            empty = false;
            return messages.add(stored);
        }
    }

    public synchronized void input(TickInput.PlayerInput input) {
        put(input, inputs);
        empty = false;
    }

    /** Returns one input for each player and type: the last, with the presses of all. */
    public static List<TickInput.PlayerInput> merge(List<TickInput.PlayerInput> given) {
        Map<Slot, TickInput.PlayerInput> merged = new LinkedHashMap<>();
        given.forEach(input -> put(input, merged));
        return List.copyOf(merged.values());
    }

    /** Notes a message that the simulation reads. Only those wait for a tick, and only those must not name transient entities. */
    public void markSimulated(Class<?> message) {
        simulated.add(message);
    }

    /** Takes all that is meant for the simulation. */
    public TickInput takeForTick() {
        if (empty) {
            return TickInput.NONE;
        }
        synchronized (this) {
            List<TickInput.PlayerInput> given = List.copyOf(inputs.values());
            inputs.clear();
            return new TickInput(take(true), given, false);
        }
    }

    /** Returns what {@link #takeForTick} would, and leaves it there. */
    public TickInput peek() {
        if (empty) {
            return TickInput.NONE;
        }
        synchronized (this) {
            return new TickInput(
                    messages.stream().filter(this::isSimulated).toList(), List.copyOf(inputs.values()), false);
        }
    }

    /** Takes the messages that the simulation reads, or the others. */
    public List<Object> take(boolean forSimulation) {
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

    public boolean isSimulated(Object message) {
        return simulated.contains(message.getClass());
    }

    private static void put(TickInput.PlayerInput input, Map<Slot, TickInput.PlayerInput> slots) {
        slots.merge(
                new Slot(input.value().getClass(), input.player()),
                input,
                (earlier, later) -> later.withPressesOf(earlier));
    }

    private synchronized int capacity() {
        return capacity;
    }

    private record Slot(Class<?> type, int player) {}
}
