package dev.covey.net.internal.peer.rollback;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.replay.Evidence;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.turn.TurnCodec;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.peer.ConfirmationListener;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs the app on the ledger's inputs, runs it again where they were guessed wrong, and confirms what is final.
 *
 * <p>A ring holds a snapshot of each recent tick, and the whole world is rewound. A tick's digest is overwritten each
 * time that it runs, so only those of confirmed ticks mean anything to another peer.
 *
 * <p>A game's listener that throws interrupts none of that: its exception waits for {@link #throwListenerFailure}.
 */
public final class Rollback {
    public final TurnLedger ledger;
    public final DigestChain digests;

    private final App app;
    private final PeerSettings settings;
    private final Checkpoints checkpoints;
    private final List<ConfirmationListener> listeners;
    private final SnapshotRing ring;
    private final long startTick;
    private final Map<Long, Snapshot> unconfirmedCheckpoints = new HashMap<>();
    private final Subscription restores;
    private boolean rewinding;
    private boolean replaced;
    private @Nullable RuntimeException listenerFailure;
    private long wantedCheckpoint;
    private long rollbacks;
    private long rerunTicks;

    /** Starts from the newest checkpoint, which is the app's present state. */
    public Rollback(
            App app,
            PeerSettings settings,
            Checkpoints checkpoints,
            List<ConfirmationListener> listeners,
            TurnCodec turns) {
        this.app = app;
        this.settings = settings;
        this.checkpoints = checkpoints;
        this.listeners = listeners;
        Checkpoint from = checkpoints.newest();
        startTick = from.roster().tick();
        ledger = new TurnLedger(turns, from.roster());
        digests = new DigestChain(from);
        // Inputs and digests share their datagrams, so a desync is known before the app is further past it than this.
        ring = new SnapshotRing(app, 3 * settings.predictionWindow() + 2 * settings.inputDelay() + 8);
        restores = app.follow(new TickListener() {
            @Override
            public void afterTick(TickInput input) {}

            @Override
            public void afterRestore() {
                replaced |= !rewinding;
            }
        });
    }

    public long startTick() {
        return startTick;
    }

    public long tick() {
        return app.tickCount();
    }

    /** Returns whether something else has restored or loaded the app, so that its state is no longer the match's. */
    public boolean isReplaced() {
        return replaced;
    }

    /** Throws what the game's listeners have thrown since the last call, if anything. */
    public void throwListenerFailure() {
        RuntimeException failure = listenerFailure;
        listenerFailure = null;
        if (failure != null) {
            throw failure;
        }
    }

    /** Runs the next tick, and then confirms what it can. */
    public void advance() {
        step();
        confirm();
    }

    /** Brings the ticks that have run in line with the turns that have arrived. */
    public void settle() {
        long present = tick();
        long surprise = ledger.takeSurprise();
        if (surprise <= present) {
            rollbacks++;
            rerunTicks += present - surprise + 1;
            rewindTo(surprise - 1);
            while (tick() < present) {
                step();
            }
        }
        confirm();
    }

    /** Asks for a checkpoint soon, and returns the tick that it will have. */
    public long requestCheckpoint() {
        if (wantedCheckpoint <= ledger.confirmed()) {
            wantedCheckpoint = tick() + 1;
        }
        return wantedCheckpoint;
    }

    /** Runs a confirmed tick again under observation, unless it is too long ago. The app cannot go on afterwards. */
    public Optional<Evidence> gatherEvidence(long tick) {
        return tick <= ring.oldestTick() || tick > ring.newestTick()
                ? Optional.empty()
                : Optional.of(
                        Evidence.gather(app, ring.snapshotAt(tick - 1), ledger.input(tick), ring.snapshotAt(tick)));
    }

    /** Makes the world whole again after a system has thrown, by going back to the last tick that ended. */
    public void undoFailedTick() {
        rewindTo(ring.newestTick());
    }

    public long rollbacks() {
        return rollbacks;
    }

    public long rerunTicks() {
        return rerunTicks;
    }

    public void close() {
        ring.close();
        restores.close();
    }

    private void rewindTo(long tick) {
        rewinding = true;
        try {
            ring.rewindTo(tick);
        } catch (RuntimeException e) {
            if (tick() != tick || e instanceof SystemFailedException) {
                throw e;
            }
            defer(e);
        } finally {
            rewinding = false;
        }
    }

    private void step() {
        long tick = tick() + 1;
        try {
            app.tick(ledger.input(tick));
        } catch (RuntimeException e) {
            if (tick() != tick) {
                throw e;
            }
            defer(e);
        }
        digests.put(tick, app.digest());
        if (tick == wantedCheckpoint || tick % settings.checkpointTicks() == 0) {
            unconfirmedCheckpoints.put(tick, app.pluginAccess().snapshotWithoutInbox());
        }
    }

    private void confirm() {
        while (ledger.confirmed() < Math.min(tick(), ledger.complete())) {
            ledger.confirmNext();
            long tick = ledger.confirmed();
            app.confirm(tick);
            Snapshot state = unconfirmedCheckpoints.remove(tick);
            if (state != null) {
                checkpoints.add(new Checkpoint(state, digests.digest(tick), digests.chain(tick), ledger.roster()));
            }
            for (ConfirmationListener listener : listeners) {
                try {
                    listener.confirmed(tick, ledger.input(tick), digests.digest(tick));
                } catch (RuntimeException e) {
                    defer(e);
                }
            }
        }
    }

    private void defer(RuntimeException failure) {
        if (listenerFailure == null) {
            listenerFailure = failure;
        } else if (!listenerFailure.equals(failure)) {
            listenerFailure.addSuppressed(failure);
        }
    }
}
