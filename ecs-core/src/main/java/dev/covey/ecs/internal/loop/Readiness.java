package dev.covey.ecs.internal.loop;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.system.HiddenState;
import dev.covey.ecs.internal.system.ScheduleRegistry;

/** Says whether an app may be set up, run or copied now, and refuses with the reason if not.  */
public final class Readiness {
    private final Mutator mutator;
    private final AccessGuard guard;
    private final ScheduleRegistry schedules;
    private final HiddenState hiddenState;
    private boolean closed;

    public Readiness(Mutator mutator, ScheduleRegistry schedules, HiddenState hiddenState) {
        this.mutator = mutator;
        guard = mutator.storage().guard();
        this.schedules = schedules;
        this.hiddenState = hiddenState;
    }

    /** Throws unless the app is open, and is between ticks and frames on its own thread. */
    public void requireIdle(String action) {
        guard.requireUnlocked(action);
        if (closed) {
            throw new WorldAccessException("Cannot " + action + ": the app is closed.");
        }
        if (guard.phase() != Phase.OUTSIDE) {
            throw new WorldAccessException(
                    "Cannot " + action + " from inside " + guard.actor() + ". Do it between ticks and frames.");
        }
        guard.loans().reclaim();
    }

    /** Also makes sure that the world is whole, that every schedule can run, and that no command is left waiting. */
    public void requireReady(String action) {
        requireIdle(action);
        guard.requireWhole(action);
        planSchedules();
        mutator.flush();
        if (guard.forbidsWrites()) {
            mutator.storage().cells().refuseChangesInPlace(guard.actor());
        }
    }

    /** Also throws if a snapshot would leave out simulated state. */
    public void requireCapturable() {
        requireReady("take a snapshot");
        hiddenState.requireCapturable();
    }

    /** Does what {@link #requireIdle} does, and plans the schedules. A half-changed world may be restored. */
    public void requireRestorable() {
        requireIdle("restore");
        schedules.plan();
    }

    /** Throws unless the simulation depends on nothing but its state and its recorded input. */
    public void requireRepeatable() {
        hiddenState.requireRepeatable(schedules.all());
    }

    /** Throws if a replica's ticks can change something that its rewinds cannot put back. */
    public void requireRewindable() {
        hiddenState.requireRewindable();
    }

    /** Plans the schedules that have changed, and checks them if a recorder or ring depends on them. */
    public void planSchedules() {
        if (schedules.plan() && guard.isWatched()) {
            requireRepeatable();
        }
    }

    public boolean isClosed() {
        return closed;
    }

    public void markClosed() {
        closed = true;
    }
}
