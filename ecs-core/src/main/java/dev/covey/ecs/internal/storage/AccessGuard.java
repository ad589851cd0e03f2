package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Decides who may touch the world right now, and explains a refusal. It answers four questions.
 *
 * <ul>
 *   <li>Which thread? The app's, and none while systems run, as those use only their parameters.
 *   <li>May entities move? Not inside a hook or a locked loop.
 *   <li>May simulated state change? That depends on the {@link Phase}, and on whether a recorder or a ring is watching.
 *   <li>Is the world whole? Not after a failure, until it is restored.
 * </ul>
 */
public final class AccessGuard {
    private final Discards discards = new Discards(this);
    private final BorrowedValues loans = new BorrowedValues();
    private volatile Thread home = Thread.currentThread();

    // Null while systems run, so that one comparison refuses both other threads and stray uses from inside a system.
    private @Nullable Thread owner = home;
    private @Nullable String lock;
    private Phase phase = Phase.OUTSIDE;
    private String actor = "";
    private int frameWatchers;
    private int outsideWatchers;
    private boolean forbidsWrites;
    // Follows from the lock and the line above. Every change asks, so it is kept ready.
    private boolean allowsAnyChange = true;
    private long settlings = 1;
    private boolean parallelLoop;
    private @Nullable String failure;

    public Discards discards() {
        return discards;
    }

    public BorrowedValues loans() {
        return loans;
    }

    /** Returns whether the caller holds the whole world: no system runs but an exclusive one. */
    boolean isOwner() {
        return Thread.currentThread() == owner;
    }

    public void requireOwner() {
        if (Thread.currentThread() != owner) {
            throw refusal();
        }
    }

    /** Throws unless entities may move. */
    public void requireUnlocked(String action) {
        requireOwner();
        if (lock != null) {
            throw new WorldAccessException("Cannot " + action + " inside " + lock
                    + ". Queue the change with world.commands(), which applies it afterwards.");
        }
    }

    public boolean isLocked() {
        return lock != null;
    }

    /** Returns whether the owner may change anything at all, so that a short path need not ask what. */
    public boolean allowsAnyChange() {
        return allowsAnyChange;
    }

    /** Forbids structural changes, and returns what {@link #unlock} needs. */
    public @Nullable String lock(String reason) {
        String outer = lock;
        lock = reason;
        allowsAnyChange = false;
        return outer;
    }

    public void unlock(@Nullable String outer) {
        lock = outer;
        allowsAnyChange = lock == null && !forbidsWrites;
    }

    /** Closes the world to direct use while systems or a parallel loop run. */
    public void suspend() {
        owner = null;
    }

    public void resume() {
        owner = Thread.currentThread();
    }

    /** Returns whether a query that was taken from the world is running on all threads. */
    public boolean isInParallelLoop() {
        return parallelLoop;
    }

    public void parallelLoop(boolean running) {
        parallelLoop = running;
        owner = running ? null : Thread.currentThread();
    }

    public void adopt() {
        if (owner == null || phase != Phase.OUTSIDE) {
            throw new WorldAccessException("The app cannot change threads while it runs. Call adopt() between ticks.");
        }
        owner = Thread.currentThread();
        home = owner;
    }

    public Phase phase() {
        return phase;
    }

    /** Changes the phase, and returns the one before. */
    public Phase enter(Phase next) {
        Phase outer = phase;
        if (outer != next) { // Storing a reference can cost a memory fence, even if it is the same one.
            phase = next;
        }
        forbidsWrites = switch (next) {
            case SIMULATION -> false;
            case PRESENTATION -> frameWatchers > 0;
            case REBUILDING -> true;
            case OUTSIDE -> outsideWatchers > 0;
        };
        allowsAnyChange = lock == null && !forbidsWrites;
        return outer;
    }

    /**
     * Enters the phase for a reaction to some data, and returns the one before. Whether transient data exists depends on
     * frames, so reacting to it is presentation's work even in the middle of a tick.
     */
    public Phase enterReaction(boolean toSimulatedData) {
        return enter(toSimulatedData || phase != Phase.SIMULATION ? phase : Phase.PRESENTATION);
    }

    /** Returns the name of the exclusive system, or the one whose commands are being applied. */
    public String actor() {
        return phase == Phase.OUTSIDE ? "Code between ticks" : actor;
    }

    public void actAs(String system) {
        actor = system;
    }

    /** Counts in or out someone who needs the simulation to depend on nothing but its recorded input. */
    public void watch(int change, boolean betweenTicksToo) {
        frameWatchers += change;
        outsideWatchers += betweenTicksToo ? change : 0;
        enter(phase);
    }

    public boolean isWatched() {
        return frameWatchers > 0;
    }

    public boolean forbidsWrites() {
        return forbidsWrites;
    }

    /**
     * Returns a number that stays the same for as long as every column that was opened for writing is still open. It is 0 while writes are
     * forbidden, when nothing stays open.
     */
    public long openSince() {
        return forbidsWrites ? 0 : settlings;
    }

    // Threads may race here while writes are forbidden. That loses counts, but the number still ends above any that was
    // given out.
    void noteSettled() {
        settlings++;
    }

    /** Call before simulated state changes. */
    public void requireWritable(Object what) {
        if (forbidsWrites) {
            throw unrepeatable(actor(), what);
        }
    }

    static HiddenStateException unrepeatable(String actor, Object what) {
        return new HiddenStateException(
                actor + " changes simulated state (" + what
                        + ") from outside the simulation or in reaction to transient data, which a replay or rollback cannot repeat. Send a message to a system in FIXED_UPDATE, or make the data transient.");
    }

    /** Call before transient data is read. */
    public void requireReadable(DataType<?> type) {
        if (phase == Phase.SIMULATION && isWatched() && !type.is(Trait.DERIVED)) {
            throw new HiddenStateException(usesTransient(actor, type));
        }
    }

    public static String usesTransient(String system, Object what) {
        return system + " is part of the simulation but uses " + what
                + ", which is transient. Give it a codec, or declare it @Derived and rebuild it in Schedules.RESTORED.";
    }

    /** Marks the world as half-changed, or with null as whole again. */
    public void failure(@Nullable String cause) {
        failure = cause;
    }

    public boolean isWhole() {
        return failure == null;
    }

    public void requireWhole(String action) {
        if (failure != null) {
            throw new WorldAccessException("Cannot " + action + ": the world was left half-changed when " + failure
                    + ". Restore a snapshot or load a save first.");
        }
    }

    private WorldAccessException refusal() {
        Thread current = Thread.currentThread();
        if (current == home) {
            return new WorldAccessException(
                    "The world was used directly from a system or parallel loop that did not declare it. Take World as a parameter, or use Commands.");
        }
        return new WorldAccessException("The world was used from thread " + Text.quote(current.getName())
                + ", but it belongs to " + Text.quote(home.getName())
                + ". Use app.send(message) from other threads, Commands in systems, or app.adopt() to move the app.");
    }
}
