package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Phase;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The commands and events that wait for the change at hand to end. They apply depth first: what one of them sets off comes
 * before the next. Each keeps its index until all are done, so a pending spawn stays valid, and the order is a linked
 * list, so a chain of any length needs no stack. What presentation queued is applied as presentation.
 */
final class FollowOns extends CommandBuffer {
    // A node is a command's index plus one. This node comes before the first, and after the last.
    private static final int ENDS = 0;

    private final AccessGuard guard;
    private BitSet fromPresentation = new BitSet();
    private BitSet begun = new BitSet();
    private int[] after = new int[8];
    private int last = ENDS;

    // The node that the next command goes behind.
    private int cursor = ENDS;
    private long maxSize;
    private boolean applying;
    private @Nullable Scope scope;

    FollowOns(AccessGuard guard) {
        this.guard = guard;
    }

    boolean isApplying() {
        return applying;
    }

    @Override
    public void apply(Mutator mutator, long limit) {
        maxSize = size() + limit;
        applying = true;
        try {
            while (after[ENDS] != ENDS) {
                if (needsWaitingSpawn(after[ENDS])) {
                    int postponed = unlinkBehind(ENDS);
                    linkBehind(last, postponed);
                } else {
                    applyBehind(ENDS, mutator);
                }
            }
        } finally {
            applying = false;
            abandon(mutator);
        }
    }

    /** Runs a schedule for a follow-on. Meanwhile {@link #applyInScope} covers what that schedule sets off. */
    void runInScope(Runnable schedule) {
        Scope outer = scope;
        scope = new Scope(cursor, after[cursor], generation());
        try {
            schedule.run();
        } finally {
            scope = outer;
        }
    }

    /**
     * Applies what a schedule has set off, so that its next command or system sees it. It stops at an event or other game
     * code, which waits with all behind it, because observers never nest and a system cannot run inside itself.
     */
    void applyInScope(Mutator mutator) {
        Scope open = scope;
        if (open == null || open.generation() != generation()) {
            return;
        }
        scope = null;
        try {
            for (int node = after[open.start()];
                    node != open.end() && !runsGameCode(node - 1) && !needsWaitingSpawn(node);
                    node = after[open.start()]) {
                applyBehind(open.start(), mutator);
            }
        } finally {
            scope = open;
            while (after[cursor] != open.end()) {
                cursor = after[cursor];
            }
        }
    }

    @Override
    public void abandon(Mutator mutator) {
        for (int node = after[ENDS]; node != ENDS; node = after[node]) {
            discardComponents(node - 1, mutator);
        }
        after[ENDS] = ENDS;
        last = ENDS;
        cursor = ENDS;
        begun.clear();
        clear();
    }

    @Override
    void added(int command) {
        if (command + 1 == after.length) {
            after = Arrays.copyOf(after, after.length * 2);
        }
        fromPresentation.set(command, guard.phase() == Phase.PRESENTATION);
        linkBehind(cursor, command + 1);
        cursor = command + 1;
    }

    @Override
    void compact() {
        if (isEmpty()) {
            super.compact();
            fromPresentation = new BitSet();
            begun = new BitSet();
            after = new int[8];
        }
    }

    private void applyBehind(int previous, Mutator mutator) {
        requireSizeWithin(maxSize);
        int command = unlinkBehind(previous) - 1;
        begun.set(command);
        cursor = previous;
        Phase outer = guard.enterReaction(!fromPresentation.get(command));
        try {
            applyOne(command, mutator);
        } finally {
            guard.enter(outer);
        }
    }

    // A hook can give a child to a pending spawn that an earlier hook queued, and whose turn has yet to come.
    private boolean needsWaitingSpawn(int node) {
        int spawn = spawnNeededBy(node - 1);
        return spawn != NO_PARENT && !begun.get(spawn);
    }

    private void linkBehind(int previous, int node) {
        after[node] = after[previous];
        after[previous] = node;
        if (previous == last) {
            last = node;
        }
    }

    private int unlinkBehind(int previous) {
        int node = after[previous];
        after[previous] = after[node];
        if (node == last) {
            last = previous;
        }
        return node;
    }

    /** The nodes between two others. */
    private record Scope(int start, int end, int generation) {}
}
