package dev.covey.ecs;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An app whose entities are a server's, under the server's ids. What it spawns itself gets client-local ids, and stays
 * out of digests and snapshots. It cannot be restored.
 *
 * <p>Its simulation treats the server's entities as read-only unless they are marked as predicted: a per-entity system
 * that writes a dictated component skips them, and a command to despawn one is dropped.
 */
public interface Replica {
    /** One more than the highest index that a server's entity can have. */
    int MAX_INDEX_SPACE = Slots.MAX_SLOTS;

    /** Returns whether a handle is of the range that a replica spawns into by itself. */
    static boolean isLocal(Entity entity) {
        return Realm.LOCAL.holds(entity.toBits());
    }

    /**
     * Creates an entity under the server's id. Memory grows with the highest index, so the caller must bound it. If a value is refused, the entity stays with no components.
     *
     * @throws InvalidDataException if the id is not one of a server's, or its slot is taken
     */
    void spawn(Entity id, Object... values);

    /**
     * Inserts a server's values, without the required components that would stand for others of the server's. So it adds only those
     * that are transient or were {@linkplain App#registerRequired registered}, or all if the entity is predicted.
     *
     * @param replicated the components that are never added, as the server sends them if it has them; pass the same set each time
     */
    void insert(Entity entity, Set<? extends TypeHandle<?>> replicated, Object... values);

    /** Returns the way to store a component's fields with no object made. {@code replicated} is as for {@link #insert}. */
    Overwriter overwriter(TypeHandle<?> component, Set<? extends TypeHandle<?>> replicated);

    /** Returns how often a hook has run. While that stays the same, an insert or removal has changed only what it was asked to. */
    long hookRuns();

    /**
     * Makes a simulated state machine follow the server's, and ignore its {@link NextState} from now on. It changes in the next
     * tick that is no re-run. A sub-state still exists only while its parent is in the right state.
     *
     * @param state the server's state, or null if it has none
     * @param reenter whether to leave and enter the state if the machine is in it already
     */
    void dictateState(Class<?> machine, @Nullable Enum<?> state, boolean reenter);

    /**
     * Lets one entity take another's place, and despawns that one. The heir gets its transient components, which are not
     * discarded, and the other components that it lacks. Every stored reference then names the heir. If the old one has been
     * despawned already, so is the heir.
     */
    void replace(Entity old, Entity heir);

    /**
     * Sets the number of the latest tick, and {@linkplain #forgetTicks forgets} the ticks so far. After a move back, ticks count as {@linkplain TickRun re-runs}
     * up to the furthest reached, or until {@link App#forgetFuture}.
     */
    void moveClock(long tick);

    /**
     * Does what {@link App#tick(TickInput)} does, and remembers the tick for a {@link #rewind}. Call {@link #forgetTicks} before
     * running a tick in another way.
     */
    void tickRewindably(TickInput input);

    /**
     * Makes sure that a rewind would put back all that the simulation can change.
     *
     * @throws dev.covey.ecs.error.HiddenStateException if a system can change a plain resource or local
     */
    void requireRewindable();

    /**
     * Moves the clock back to a tick, and takes back what the remembered ticks since then did to all simulated state but the
     * dictated values and the lives of the server's entities. The caller then runs as many ticks again with {@link #tickRewindably}.
     * What was changed between those ticks is changed again between them, and their spawns get the ids that they had.
     *
     * @param undoDictated puts back the dictated values and the server's entities; the simulation does not see that as a change
     * @param correct makes the changes for which the ticks are run again
     */
    void rewind(long tick, Runnable undoDictated, Runnable correct);

    /**
     * Takes back the unconfirmed messages of some types that the ticks up to one have sent, as those ticks were wrong and will not be
     * run again. Presentation finds them {@linkplain MessageReader#retracted retracted}, unless a re-run of the next ticks repeats them.
     */
    void retractMessages(long lastTick, Predicate<TypeHandle<?>> types);

    /** Settles such messages as neither retracted nor confirmed, as the server seems to have sent them too, but perhaps with other values. */
    void leaveMessagesUnconfirmed(long lastTick, Predicate<TypeHandle<?>> types);

    /** Returns whether presentation or a plugin reads any of some types of messages. */
    boolean hasReaders(Predicate<TypeHandle<?>> types);

    /** Makes {@link MessageReader#confirmed} throw from now on, outside the simulation, for one type of message. */
    void refuseToConfirm(TypeHandle<?> message, String reason);

    /** Frees what is remembered of the ticks up to one, which can then no longer be taken back. */
    void forgetTicksUpTo(long tick);

    /** Frees what is remembered of all ticks. */
    void forgetTicks();

    /** Gives one component new values in the world's own arrays, where an {@link #insert} would do no more than that. */
    interface Overwriter {
        /** Returns whether no constructor and no hook has to see the values. Ask between ticks, before each series of writes. */
        boolean begin();

        /** Marks an entity's component as changed and returns its row, or returns -1 if it takes an insert. */
        int open(long entity);

        /** Returns the arrays of the row that was last opened, one for each of {@link dev.covey.ecs.reflect.DataType#columns}. */
        Object[] arrays();
    }
}
