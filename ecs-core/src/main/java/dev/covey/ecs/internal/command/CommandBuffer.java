package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Text;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes recorded now and applied later, in order. It reuses its arrays, so a steady game makes no garbage here. */
public final class CommandBuffer {
    private static final int NO_PARENT = -1;

    private final @Nullable Supplier<Phase> phase;
    private final BitSet fromPresentation = new BitSet();
    private Op[] ops = new Op[8];

    // An entity, or the index of the spawn that the command depends on. A spawn's becomes its entity when it applies.
    private long[] subjects = new long[8];

    // Where each command's operands end. They start where those of the one before end.
    private int[] ends = new int[8];
    private Object[] operands = new Object[16];
    private int size;
    private int operandCount;
    private int generation;

    /** Creates a buffer for one system, all of whose commands belong to the phase in which they are applied. */
    public CommandBuffer() {
        this(null);
    }

    /** Creates a buffer that remembers which commands presentation queued, and applies those as presentation. */
    CommandBuffer(@Nullable Supplier<Phase> phase) {
        this.phase = phase;
    }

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
        return add(Op.SPAWN, NO_PARENT);
    }

    /** Records a spawn whose last component is made from the entity of an earlier one. */
    public int spawnChild(int parent, Object[] components, LongFunction<Object> link) {
        addComponents(components);
        addOperand(link);
        return add(Op.SPAWN, parent);
    }

    public void then(int spawn, LongConsumer action) {
        addOperand(action);
        add(Op.THEN, spawn);
    }

    public void insert(long entity, Object[] components) {
        addComponents(components);
        add(Op.INSERT, entity);
    }

    public void remove(long entity, Class<?> component) {
        Bindings.require(component, Trait.COMPONENT);
        addOperand(component);
        add(Op.REMOVE, entity);
    }

    public void despawn(long entity) {
        add(Op.DESPAWN, entity);
    }

    public void run(Runnable action) {
        addOperand(action);
        add(Op.RUN, Keys.NONE);
    }

    /** Records an action that hands a value to the world, and what to do instead if it is not run to its end. */
    public void handOver(Runnable action, Runnable otherwise) {
        addOperand(action);
        addOperand(otherwise);
        add(Op.HAND_OVER, Keys.NONE);
    }

    /**
     * Applies every command, including those added meanwhile, and empties the buffer even if one throws.
     *
     * @param limit how many commands may be added meanwhile
     */
    public void apply(Mutator mutator, long limit) {
        Guard guard = mutator.storage().guard();
        Phase outer = guard.phase();
        long end = size + limit;
        int next = 0;
        try {
            while (next < size) {
                if (size > end) {
                    throw new LimitException("Hooks and observers keep setting each other off: follow-ons=" + size
                            + " limit=" + end + ", lately " + describe(size - 1) + ". Give the chain an end.");
                }
                if (phase != null) {
                    guard.enter(outer);
                    guard.enterReaction(!fromPresentation.get(next));
                }
                apply(next++, mutator);
            }
        } finally {
            guard.enter(outer);
            abandonFrom(next, mutator);
        }
    }

    /** Empties the buffer without applying it. */
    public void abandon(Mutator mutator) {
        abandonFrom(0, mutator);
    }

    private void apply(int command, Mutator mutator) {
        long writes = mutator.inserter().writes();
        boolean applied = false;
        try {
            applied = execute(command, mutator);
        } finally {
            // A hook may throw after the values have entered the world, which then has them to discard.
            if (!applied && mutator.inserter().writes() == writes) {
                discardComponents(command, mutator);
            }
        }
        if (!applied) {
            mutator.countDropped();
        }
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
                mutator.remove(subject, mutator.storage().components().of((Class<?>) operands[from]))
                        || mutator.storage().isAlive(subject);
            case THEN -> applyThen(subjects[(int) subject], (LongConsumer) operands[from], mutator);
            case RUN, HAND_OVER -> {
                ((Runnable) operands[from]).run();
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
        if (parent != NO_PARENT) {
            operands[from + count - 1] = ((LongFunction<?>) operands[from + count - 1]).apply(subjects[parent]);
        }
        if (mutator.hasDeadTarget(operands, from, count)) {
            return false;
        }
        // Not assigned directly: a hook may add commands, and with them replace the array.
        long entity = mutator.spawn(operands, from, count);
        subjects[command] = entity;
        return true;
    }

    private boolean applyInsert(long entity, int from, int count, Mutator mutator) {
        if (!mutator.storage().isAlive(entity) || mutator.hasDeadTarget(operands, from, count)) {
            return false;
        }
        mutator.insert(entity, operands, from, count);
        return true;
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
        Arrays.fill(operands, 0, operandCount, null);
        operandCount = 0;
        size = 0;
        generation++;
    }

    private void discardComponents(int command, Mutator mutator) {
        if (ops[command] == Op.HAND_OVER) {
            ((Runnable) operands[start(command) + 1]).run();
        } else if (ops[command] == Op.SPAWN || ops[command] == Op.INSERT) {
            for (int i = start(command); i < ends[command]; i++) {
                if (!(operands[i] instanceof LongFunction<?>)) {
                    mutator.discardUnused(operands[i]);
                }
            }
        }
    }

    private String describe(int command) {
        String op = ops[command].name().toLowerCase(Locale.ROOT);
        return start(command) == ends[command] ? op : op + " " + Text.printable(operands[start(command)].toString());
    }

    private int start(int command) {
        return command == 0 ? 0 : ends[command - 1];
    }

    private void addComponents(Object[] components) {
        int before = operandCount;
        try {
            for (Object component : components) {
                addComponent(component);
            }
        } catch (RuntimeException e) {
            operandCount = before;
            throw e;
        }
    }

    private void addComponent(Object component) {
        Class<?> type = Bindings.classOf(component, "component");
        TypeBinding<Object> binding = Bindings.find(type).orElse(null);
        if (binding != null && binding.type().is(Trait.COMPONENT)) {
            addOperand(Bindings.detach(binding, component));
        } else if (binding != null && binding.type().is(Trait.BUNDLE)) {
            addComponents(((RecordType) binding.type().valueType()).deconstruct(component));
        } else {
            throw Bindings.wrongRole(type, Trait.COMPONENT);
        }
    }

    private void addOperand(Object operand) {
        if (operandCount == operands.length) {
            operands = Arrays.copyOf(operands, operandCount * 2);
        }
        operands[operandCount++] = operand;
    }

    private int add(Op op, long subject) {
        if (size == ops.length) {
            grow();
        }
        if (phase != null) {
            fromPresentation.set(size, phase.get() == Phase.PRESENTATION);
        }
        ops[size] = op;
        subjects[size] = subject;
        ends[size] = operandCount;
        return size++;
    }

    private void grow() {
        ops = Arrays.copyOf(ops, size * 2);
        subjects = Arrays.copyOf(subjects, size * 2);
        ends = Arrays.copyOf(ends, size * 2);
    }

    private enum Op {
        SPAWN,
        THEN,
        INSERT,
        REMOVE,
        DESPAWN,
        RUN,
        HAND_OVER
    }
}
