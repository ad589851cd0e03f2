package dev.covey.ecs.internal.command;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.ObjectBuffer;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Changes recorded now and applied later, in order. It reuses its arrays, so a steady game makes no garbage here. */
public sealed class CommandBuffer permits FollowOns {
    static final int NO_PARENT = -1;

    private static final int INITIAL_COMMANDS = 8;

    private static final int KNOWN_CLASSES = 8;
    private static final int SHORTEST_RUN = 4;

    // Bytes and not an enum, as storing a reference costs more than all the rest of recording a command.
    private static final byte SPAWN = 0;
    private static final byte THEN = 1;
    private static final byte INSERT = 2;
    private static final byte REMOVE = 3;
    private static final byte DESPAWN = 4;
    private static final byte RUN = 5;
    private static final byte HAND_OVER = 6;
    private static final byte LINK = 7;
    private static final byte UNLINK = 8;
    private static final List<String> NAMES =
            List.of("spawn", "then", "insert", "remove", "despawn", "run", "hand_over", "link", "unlink");

    private final ObjectBuffer operands = new ObjectBuffer();
    // The handle that was last needed at each place among a command's components. A system gives the same classes again
    // and again.
    private final @Nullable TypeHandle<?>[] known = new TypeHandle<?>[KNOWN_CLASSES];
    private @Nullable Class<?> lastRemoved;
    private byte[] ops = new byte[INITIAL_COMMANDS];

    // An entity, or the index of the spawn that the command depends on. A spawn's becomes its entity when it applies.
    private long[] subjects = new long[INITIAL_COMMANDS];

    // Where each command's operands end. They start where those of the one before end.
    private int[] ends = new int[INITIAL_COMMANDS];

    private int size;

    private int generation;

    /** Creates a buffer for one system, all of whose commands belong to the phase in which they are applied. */
    public CommandBuffer() {}

    int size() {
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
        if (isKnown(component, 0)) {
            addKnown(component, 0);
            add(INSERT, entity);
        } else {
            insert(entity, new Object[] {component});
        }
    }

    public void remove(long entity, Class<?> component) {
        if (component != lastRemoved || component == null) {
            if (TypeHandles.require(component, Trait.COMPONENT).type().is(Trait.LINK)) {
                throw new InvalidDataException(
                        component.getSimpleName() + " is a link type. Use unlink, which names the target.");
            }
            lastRemoved = component;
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

    /**
     * Applies every command, including those added meanwhile, and empties the buffer even if one throws.
     *
     * @param limit how many commands may be added meanwhile
     */
    public void apply(Mutator mutator, long limit) {
        long maxSize = size + limit;
        int next = 0;
        int endOfRun = 0;
        try {
            while (next < size) {
                requireSizeWithin(maxSize);
                endOfRun = next < endOfRun ? endOfRun : endOfRun(next);
                int after = endOfRun - next < SHORTEST_RUN ? next : applyRun(next, endOfRun, mutator);
                if (after == next) {

                    applyOne(next++, mutator);
                } else {
                    next = after;
                }
            }
        } finally {
            abandonFrom(next, mutator);
        }
    }

    /** Empties the buffer without applying it. */
    public void abandon(Mutator mutator) {
        abandonFrom(0, mutator);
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

    /** Returns the spawn whose entity a command that has not begun needs, or {@link #NO_PARENT}. */
    final int spawnNeededBy(int command) {
        return ops[command] == SPAWN || ops[command] == THEN ? (int) subjects[command] : NO_PARENT;
    }

    final boolean runsGameCode(int command) {
        return ops[command] == RUN || ops[command] == THEN;
    }

    final void requireSizeWithin(long maxSize) {
        if (size > maxSize) {
            throw new LimitException("Hooks and observers keep setting each other off: follow-ons=" + size + " limit="
                    + maxSize + ", lately " + describe(size - 1) + ". Give the chain an end.");
        }
    }

    final void applyOne(int command, Mutator mutator) {
        int before = generation;
        long writes = mutator.inserter().writes();
        boolean applied = false;
        try {
            applied = execute(command, mutator);
        } finally {
            // A hook may throw after the values have entered the world, which then has them to discard. A
            // schedule that fails inside a command empties the buffer.
            if (!applied && generation == before && mutator.inserter().writes() == writes) {
                discardComponents(command, mutator);
            }
        }
        if (!applied) {
            mutator.countDropped();
        }
    }

    /** Returns the first command after this one that differs in its kind or its number of operands, or is a child's spawn. */
    private int endOfRun(int first) {
        int operandsEach = ends[first] - start(first);
        int end = first + 1;
        while (end < size
                && ops[end] == ops[first]
                && ends[end] - ends[end - 1] == operandsEach
                && spawnNeededBy(end) == NO_PARENT) {
            end++;
        }
        return end;
    }

    /** Applies those at the start of a run that can go together, and returns the first that it has left. */
    private int applyRun(int from, int to, Mutator mutator) {
        if (!mutator.storage().guard().allowsAnyChange()
                || !mutator.followOns().isEmpty()
                || spawnNeededBy(from) != NO_PARENT) {
            return from;
        }
        CommandRuns runs = mutator.runs();
        int first = start(from);
        int operandsEach = ends[from] - first;
        return switch (ops[from]) {
            case SPAWN -> runs.spawn(subjects, from, to, operands.array(), first, operandsEach);
            case INSERT -> operandsEach == 1 ? runs.insert(subjects, from, to, operands.array(), first) : from;
            case REMOVE -> runs.remove(subjects, from, to, operands.array(), first);
            case DESPAWN -> runs.despawn(subjects, from, to);
            default -> from;
        };
    }

    /** Returns false if the command's entity is dead. */
    private boolean execute(int command, Mutator mutator) {
        int from = start(command);
        long subject = subjects[command];
        return switch (ops[command]) {
            case SPAWN -> applySpawn(command, mutator);
            case INSERT -> applyInsert(subject, from, ends[command] - from, mutator);
            case DESPAWN -> mutator.despawn(subject);
            case REMOVE ->
                mutator.remove(subject, mutator.storage().components().of((Class<?>) operand(from)))
                        || mutator.storage().isAlive(subject);
            case LINK -> applyLink(subject, operand(from), mutator);
            case UNLINK -> applyUnlink(subject, (TypeHandle<?>) operand(from + 1), (Entity) operand(from), mutator);
            case THEN -> applyThen(subjects[(int) subject], (LongConsumer) operand(from), mutator);
            default -> {
                ((Runnable) operand(from)).run();
                mutator.flush();
                yield true;
            }
        };
    }

    private boolean applySpawn(int command, Mutator mutator) {
        int from = start(command);
        int count = ends[command] - from;
        int parent = (int) subjects[command];
        subjects[command] = Keys.NONE;
        Object[] values = operands.array();
        if (parent != NO_PARENT) {
            values[from + count - 1] = ((LongFunction<?>) values[from + count - 1]).apply(subjects[parent]);
        }
        if (mutator.inserter().hasDeadTarget(values, from, count)) {
            values = mutator.inserter().withoutDeadLinks(values, from, count);
            if (values == null) {
                return false;
            }
            mutator.countDropped();
            from = 0;
            count = values.length;
        }
        // Not assigned directly: a hook may add commands, and with them replace the array.
        long entity = mutator.spawn(values, from, count);
        subjects[command] = entity;
        return true;
    }

    private boolean applyInsert(long entity, int from, int count, Mutator mutator) {
        if (!mutator.storage().isAlive(entity)) {
            return false;
        }
        if (!mutator.inserter().hasDeadTarget(operands.array(), from, count)) {
            mutator.insert(entity, operands.array(), from, count);
            return true;
        }
        Object[] kept = mutator.inserter().withoutDeadLinks(operands.array(), from, count);
        if (kept != null) {
            mutator.countDropped();
            mutator.insert(entity, kept, 0, kept.length);
        }
        return kept != null;
    }

    private static boolean applyLink(long source, Object value, Mutator mutator) {
        if (!mutator.pairs().areAlive(source, value)) {
            return false;
        }
        mutator.pairs().link(source, value);
        return true;
    }

    private static boolean applyUnlink(long source, TypeHandle<?> type, Entity target, Mutator mutator) {
        return mutator.pairs().unlink(source, mutator.storage().components().of(type), target.toBits())
                || mutator.storage().isAlive(source);
    }

    private static TypeHandle<Object> linkType(Class<?> type) {
        TypeHandle<Object> handle = TypeHandles.require(type, Trait.COMPONENT);
        if (!handle.type().is(Trait.LINK)) {
            throw new InvalidDataException(handle + " is not a link type. Add @LinkType to it.");
        }
        return handle;
    }

    private static boolean applyThen(long entity, LongConsumer action, Mutator mutator) {
        if (!mutator.storage().isAlive(entity)) {
            return false;
        }
        action.accept(entity);
        mutator.flush();
        return true;
    }

    private void abandonFrom(int first, Mutator mutator) {
        for (int command = first; command < size; command++) {
            discardComponents(command, mutator);
        }
        clear();
    }

    final void clear() {
        operands.clear();
        size = 0;
        generation++;
    }

    final void discardComponents(int command, Mutator mutator) {
        if (ops[command] == HAND_OVER) {
            ((Runnable) operand(start(command) + 1)).run();
        } else if (ops[command] == SPAWN || ops[command] == INSERT) {
            mutator.discardUnused(operands.array(), start(command), ends[command] - start(command));
        }
    }

    private String describe(int command) {
        String op = NAMES.get(ops[command]);
        return start(command) == ends[command]
                ? op
                : op + " " + Text.printable(operand(start(command)).toString());
    }

    private int start(int command) {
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

    private boolean isKnown(@Nullable Object component, int place) {
        TypeHandle<?> likely = known[place];
        return component != null && likely != null && likely.isOf(component.getClass());
    }

    private void addKnown(Object component, int place) {
        addOperand(TypeHandles.detach(TypeHandles.erased(Objects.requireNonNull(known[place])), component));
    }

    private void addComponent(Object component, int place) {
        if (isKnown(component, place)) {
            addKnown(component, place);
        } else {
            addUnknown(component, place);
        }
    }

    private void addUnknown(Object component, int place) {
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

    private Object operand(int index) {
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
