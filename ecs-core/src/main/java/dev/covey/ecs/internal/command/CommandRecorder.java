package dev.covey.ecs.internal.command;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.ObjectBuffer;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Records changes as a kind, a subject and operands each, and checks what can be checked without the world. It reuses its arrays, so a
 * steady game makes no garbage here.
 *
 * <p>The JIT copies the recording into the game's system, and stops copying that system into its loop once it is large.
 * Then every row costs a call and an {@code Entity}. So whatever is rare here has a method of its own.
 */
public abstract sealed class CommandRecorder permits CommandBuffer {
    static final int NO_PARENT = -1;

    private static final int INITIAL_COMMANDS = 8;

    private static final int KNOWN_CLASSES = 8;
    private static final int CHECKED_CLASSES = 32;

    // Bytes and not an enum, as storing a reference costs more than all the rest of recording a command.
    static final byte SPAWN = 0;
    static final byte THEN = 1;
    static final byte INSERT = 2;
    static final byte REMOVE = 3;
    static final byte DESPAWN = 4;
    static final byte RUN = 5;
    static final byte HAND_OVER = 6;
    static final byte LINK = 7;
    static final byte UNLINK = 8;

    final ObjectBuffer operands = new ObjectBuffer();
    // The handle that was last needed at each place among a command's components. A system gives the same classes again
    // and again.
    private final @Nullable TypeHandle<?>[] known = new TypeHandle<?>[KNOWN_CLASSES];
    // The components that it has inserted alone or removed, by the hashes of their classes. A system often takes turns
    // between a few, and one such system would make the slow way hot for all.
    private final @Nullable TypeHandle<?>[] checked = new TypeHandle<?>[CHECKED_CLASSES];
    byte[] ops = new byte[INITIAL_COMMANDS];

    // An entity, or the index of the spawn that the command depends on. A spawn's becomes its entity when it applies.
    long[] subjects = new long[INITIAL_COMMANDS];

    // Where each command's operands end. They start where those of the one before end.
    int[] ends = new int[INITIAL_COMMANDS];

    // From this command on, all spawns that have as many components have the same classes, as each was known at its
    // place.
    int alikeFrom;

    private int size;

    private int generation;

    CommandRecorder() {}

    final int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns a number that changes whenever the indices of commands lose their meaning. */
    public int generation() {
        return generation;
    }

    /** Records a spawn, and returns its index. */
    public int spawn(Object[] components) {
        addComponents(components);
        return add(SPAWN, NO_PARENT);
    }

    /** Records a spawn whose last component is made from the entity of an earlier one. */
    public int spawnChild(int parent, Object[] components, LongFunction<Object> link) {
        addComponents(components);
        addOperand(link);
        return add(SPAWN, parent);
    }

    public void then(int spawn, LongConsumer action) {
        addOperand(action);
        add(THEN, spawn);
    }

    public void insert(long entity, Object[] components) {
        addComponents(components);
        add(INSERT, entity);
    }

    public void insert(long entity, Object component) {
        TypeHandle<?> handle = component == null ? null : checked(component.getClass());
        if (handle != null) {
            addOperand(TypeHandles.detach(TypeHandles.erased(handle), component));
            add(INSERT, entity);
        } else {
            insertUnknown(entity, component);
        }
    }

    public void remove(long entity, Class<?> component) {
        if (component == null || checked(component) == null) {
            requireRemovable(component);
        }
        addOperand(component);
        add(REMOVE, entity);
    }

    public void link(long source, Object value) {
        addOperand(TypeHandles.detach(linkType(TypeHandles.classOf(value, "link")), value));
        add(LINK, source);
    }

    public void unlink(long source, Class<?> type, Entity target) {
        TypeHandle<Object> handle = linkType(type);
        addOperand(Objects.requireNonNull(target, "target"));
        addOperand(handle);
        add(UNLINK, source);
    }

    public void despawn(long entity) {
        add(DESPAWN, entity);
    }

    public void run(Runnable action) {
        addOperand(action);
        add(RUN, Keys.NONE);
    }

    /** Records an action that hands a value to the world, and what to do instead if it is not run to its end. */
    public void handOver(Runnable action, Runnable otherwise) {
        addOperand(action);
        addOperand(otherwise);
        add(HAND_OVER, Keys.NONE);
    }

    /** Is told of each command as it is recorded. */
    void added(int command) {}

    /** Gives an empty buffer's memory back. */
    void compact() {
        if (isEmpty()) {
            resize(INITIAL_COMMANDS);
            operands.compact();
        }
    }

    private void insertUnknown(long entity, Object component) {
        addUnknown(component, 0);
        add(INSERT, entity);
        TypeHandle<?> handle = known[0];
        if (handle != null
                && handle.isOf(component.getClass())
                && !handle.type().is(Trait.LINK)) {
            checked[placeOf(component.getClass())] = handle;
        }
    }

    private void requireRemovable(Class<?> component) {
        TypeHandle<Object> handle = TypeHandles.require(component, Trait.COMPONENT);
        if (handle.type().is(Trait.LINK)) {
            throw new InvalidDataException(
                    component.getSimpleName() + " is a link type. Use unlink, which names the target.");
        }
        checked[placeOf(component)] = handle;
    }

    private @Nullable TypeHandle<?> checked(Class<?> type) {
        TypeHandle<?> handle = checked[placeOf(type)];
        return handle != null && handle.isOf(type) ? handle : null;
    }

    private static int placeOf(Class<?> type) {
        return System.identityHashCode(type) & (CHECKED_CLASSES - 1);
    }

    private static TypeHandle<Object> linkType(Class<?> type) {
        TypeHandle<Object> handle = TypeHandles.require(type, Trait.COMPONENT);
        if (!handle.type().is(Trait.LINK)) {
            throw new InvalidDataException(handle + " is not a link type. Add @LinkType to it.");
        }
        return handle;
    }

    final void clear() {
        operands.clear();
        size = 0;
        alikeFrom = 0;
        generation++;
    }

    final int start(int command) {
        return command == 0 ? 0 : ends[command - 1];
    }

    private void addComponents(Object[] components) {
        int before = operands.size();
        try {
            for (int i = 0; i < components.length; i++) {
                addComponent(components[i], i % KNOWN_CLASSES);
            }
        } catch (RuntimeException e) {
            operands.truncate(before);
            throw e;
        }
    }

    private void addComponent(Object component, int place) {
        TypeHandle<?> likely = known[place];
        if (component != null && likely != null && likely.isOf(component.getClass())) {
            addOperand(TypeHandles.detach(TypeHandles.erased(likely), component));
        } else {
            addUnknown(component, place);
        }
    }

    private void addUnknown(Object component, int place) {
        alikeFrom = size + 1;
        Class<?> type = TypeHandles.classOf(component, "component");
        TypeHandle<Object> handle = TypeHandles.find(type).orElse(null);
        if (handle != null && handle.type().is(Trait.COMPONENT)) {
            known[place] = handle;
            addOperand(TypeHandles.detach(handle, component));
        } else if (handle != null && handle.type().is(Trait.BUNDLE)) {
            addComponents(((RecordType) handle.type().valueType()).deconstruct(component));
        } else if (component instanceof RuntimeValue) {
            addOperand(component); // It never changes, and its class does not tell its handle.
        } else {
            throw TypeHandles.wrongRole(type, Trait.COMPONENT);
        }
    }

    private void addOperand(Object operand) {
        operands.add(operand);
    }

    final Object operand(int index) {
        return operands.array()[index];
    }

    private int add(byte op, long subject) {
        if (size == ops.length) {
            resize(size * 2);
        }
        ops[size] = op;
        subjects[size] = subject;
        ends[size] = operands.size();
        added(size);
        return size++;
    }

    private void resize(int capacity) {
        ops = Arrays.copyOf(ops, capacity);
        subjects = Arrays.copyOf(subjects, capacity);
        ends = Arrays.copyOf(ends, capacity);
    }
}
