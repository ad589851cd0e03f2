package dev.covey.ecs.internal.command;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/** Applies recorded changes in order. Each value that it holds either enters the world or goes to its discard hook. */
public sealed class CommandBuffer extends CommandRecorder permits FollowOns {
    private static final int SHORTEST_RUN = 4;
    private static final List<String> NAMES =
            List.of("spawn", "then", "insert", "remove", "despawn", "run", "hand_over", "link", "unlink");

    /** Creates a buffer for one system, all of whose commands belong to the phase in which they are applied. */
    public CommandBuffer() {}

    /**
     * Applies every command, including those added meanwhile, and empties the buffer even if one throws.
     *
     * @param limit how many commands may be added meanwhile
     */
    public void apply(Mutator mutator, long limit) {
        long maxSize = size() + limit;
        int next = 0;
        int endOfRun = 0;
        try {
            while (next < size()) {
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

    /** Returns the spawn whose entity a command that has not begun needs, or {@link #NO_PARENT}. */
    final int spawnNeededBy(int command) {
        return ops[command] == SPAWN || ops[command] == THEN ? (int) subjects[command] : NO_PARENT;
    }

    final boolean runsGameCode(int command) {
        return ops[command] == RUN || ops[command] == THEN;
    }

    final void requireSizeWithin(long maxSize) {
        if (size() > maxSize) {
            throw new LimitException("Hooks and observers keep setting each other off: follow-ons=" + size() + " limit="
                    + maxSize + ", lately " + describe(size() - 1) + ". Give the chain an end.");
        }
    }

    final void applyOne(int command, Mutator mutator) {
        int before = generation();
        long writes = mutator.inserter().writes();
        boolean applied = false;
        try {
            applied = execute(command, mutator);
        } finally {
            // A hook may throw after the values have entered the world, which then has them to discard. A
            // schedule that fails inside a command empties the buffer.
            if (!applied && generation() == before && mutator.inserter().writes() == writes) {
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
        while (end < size()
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
            case SPAWN -> runs.spawn(subjects, from, to, from >= alikeFrom, operands.array(), first, operandsEach);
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
            case DESPAWN -> !mutator.storage().isPair(subject) && mutator.despawn(subject);
            case REMOVE ->
                mutator.remove(subject, mutator.storage().components().of((Class<?>) operand(from)))
                        || mutator.storage().isEntity(subject);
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
        if (!mutator.storage().isEntity(entity)) {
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
                || mutator.storage().isEntity(source);
    }

    private static boolean applyThen(long entity, LongConsumer action, Mutator mutator) {
        if (!mutator.storage().isEntity(entity)) {
            return false;
        }
        action.accept(entity);
        mutator.flush();
        return true;
    }

    private void abandonFrom(int first, Mutator mutator) {
        for (int command = first; command < size(); command++) {
            discardComponents(command, mutator);
        }
        clear();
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
}
