package dev.covey.ecs.internal.message;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sees to it that presentation gets each effect once, however often its step is run. It keeps an {@link EffectLog} for each kind.
 *
 * <p>Steps are logged only once something may correct them: a ring is open, or the app has been told to confirm a tick. Other steps
 * are final as they run. Every effect of a tick up to {@code settledTick} has been shown and forgotten, so a re-run of such a tick
 * shows nothing.
 *
 * <p>What a re-run makes is held back until the re-run has caught up or presentation has its turn, so that it is matched as a whole.
 */
public final class Effects {
    /** How far a correction may move an effect in time. Two sounds that are closer than this are heard as one. */
    public static final int MAX_SHIFT_TICKS = 3;

    /** With no ring to say when a tick is final, it counts as final after this many more. That bounds the logs. */
    static final int MAX_UNCONFIRMED_TICKS = 256;

    private final List<EffectLog> logs = new ArrayList<>();
    private Runnable onFirstUse = () -> {};
    private Runnable onRerunEnd = () -> {};
    private boolean logging;
    private boolean hasLeftovers;
    private int rings;
    private long confirmedTick;
    private long settledTick;
    private long tick;
    private long step;
    private @Nullable Step running;

    // A replica does not move the server's entities back. A re-run there need not repeat all that was right.
    private boolean rewindsAreWhole = true;

    /** Returns a log of effects that show by themselves. */
    public EffectLog newLog(EffectKind kind) {
        return newLog(kind, null);
    }

    EffectLog newLog(EffectKind kind, @Nullable MessageQueue queue) {
        EffectLog log = new EffectLog(kind, queue);
        logs.add(log);
        return log;
    }

    /** Puts off some preparation until a step may be corrected, so that other games do not pay for it. */
    public void onFirstUse(Runnable preparation) {
        onFirstUse = preparation;
    }

    /** Sets what {@link #endRerun} calls once the effects are matched. */
    public void onRerunEnd(Runnable listener) {
        onRerunEnd = listener;
    }

    /** Returns whether steps may be corrected. */
    public boolean isLogging() {
        return logging;
    }

    /** Returns the step that is running, if its effects are to be logged. */
    public @Nullable Step running() {
        return running;
    }

    public void openRing() {
        rings++;
        startLogging();
    }

    /** Notes that a ring has closed. After the last, the next step makes final what is pending, unless a load comes first. */
    public void closeRing() {
        if (--rings == 0) {
            logging = false;
            hasLeftovers = true;
        }
    }

    /** Starts a step that follows a given tick and step. */
    public void beginStep(long afterTick, long afterStep, boolean paused, boolean rerun) {
        if (hasLeftovers) {
            endHistory(true);
        }
        boolean logged = logging && (!paused || rings > 0) && (!rerun || afterTick >= settledTick);
        running = logged ? new Step(afterTick + 1, afterStep + 1, paused, false) : null;
    }

    public void abandonStep() {
        Step failed = running;
        running = null;
        if (failed != null) {
            logs.forEach(log -> log.abandon(failed));
        }
    }

    /** Ends a step, after which the simulation is at the given tick and step. */
    public void endStep(long newTick, long newStep, boolean moreToRerun) {
        running = null;
        tick = newTick;
        step = newStep;
        if (!logging) {
            settledTick = Math.max(settledTick, tick);
            return;
        }
        if (!moreToRerun) {
            endRerun();
        }
        confirm(rings == 0 ? tick - MAX_UNCONFIRMED_TICKS : 0);
    }

    /** Makes final the effects of the ticks up to one. */
    public void confirm(long lastTick) {
        startLogging();
        confirmedTick = Math.max(confirmedTick, lastTick);
        settledTick = Math.max(settledTick, Math.min(confirmedTick, tick));
        for (EffectLog log : logs) {
            if (log.hasUnshownUpTo(confirmedTick)) {
                log.show();
            }
            log.confirmUpTo(confirmedTick);
            log.retractIf(effect -> effect.origin.tick() <= confirmedTick && isPassed(effect), rewindsAreWhole);
        }
    }

    /** Shows what the steps so far have made, and takes back what they should have repeated and did not. */
    public void settle() {
        if (logging || hasLeftovers) {
            for (EffectLog log : logs) {
                log.show();
                log.retractIf(effect -> isPassed(effect) && !mayComeLate(effect), rewindsAreWhole);
            }
        }
    }

    /** Does what {@link #settle} does, when the re-run has caught up, is given up, or can keep presentation waiting no longer. */
    public void endRerun() {
        settle();
        onRerunEnd.run();
    }

    /** Follows a restore of a snapshot of this world. */
    public void restored(long newTick, long newStep) {
        settle();
        long from = step;
        for (EffectLog log : logs) {
            log.undo(origin -> origin.number() > newStep);
            log.reinstate(origin -> origin.number() > from && origin.number() <= newStep);
        }
        moveTo(newTick, newStep);
    }

    /** Follows a replica's clock. */
    public void clockMoved(long newTick, long newStep) {
        rewindsAreWhole = false;
        settle();
        logs.forEach(log -> log.undo(origin -> origin.tick() > newTick));
        moveTo(newTick, newStep);
    }

    void disown(EffectLog log, long lastTick) {
        rewindsAreWhole = false;
        log.show();
        log.undoUpTo(lastTick);
    }

    /** Follows a load. The ticks that a ring held have happened. Those of a peer that has left its match were guesses. */
    public void loaded(long newTick, long newStep) {
        endHistory(rings > 0);
        moveTo(newTick, newStep);
        settledTick = tick;
    }

    /** Takes back all that is undone, as it will not be run again. */
    public void forgetFuture() {
        endRerun();
        logs.forEach(log -> log.retractIf(effect -> true, rewindsAreWhole));
        settledTick = Math.min(settledTick, tick);
    }

    private void startLogging() {
        if (!logging) {
            logging = true;
            hasLeftovers = false;
            onFirstUse.run();
            onFirstUse = () -> {};
        }
    }

    private void endHistory(boolean stands) {
        for (EffectLog log : logs) {
            log.show();
            if (stands) {
                log.confirmUpTo(Long.MAX_VALUE);
            } else {
                log.undo(origin -> true);
            }
            log.retractIf(effect -> true, rewindsAreWhole);
        }
        settledTick = Math.max(settledTick, tick);
        hasLeftovers = false;
    }

    private void moveTo(long newTick, long newStep) {
        tick = newTick;
        step = newStep;
        confirmedTick = Math.min(confirmedTick, tick);
    }

    private boolean isPassed(Effect effect) {
        return effect.origin.tick() <= tick || (effect.origin.paused() && effect.origin.number() <= step);
    }

    // Waiting is of use only if it can keep presentation from getting the effect twice.
    private boolean mayComeLate(Effect effect) {
        return effect.isPending() && (effect.seen || !rewindsAreWhole) && tick < effect.origin.tick() + MAX_SHIFT_TICKS;
    }

    /**
     * One run of a step.
     *
     * @param tick its tick; for a paused step the next tick, since a rewind to the one before undoes both
     * @param certain whether its effects count as confirmed at once
     */
    public record Step(long tick, long number, boolean paused, boolean certain) {
        Step asCertain() {
            return new Step(tick, number, paused, true);
        }
    }
}
