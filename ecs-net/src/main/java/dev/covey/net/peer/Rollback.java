package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.replay.Evidence;
import dev.covey.ecs.replay.SnapshotRing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the app on the ledger's inputs, runs it again where they were guessed wrong, and confirms what is final. */
final class Rollback {
    final Ledger ledger;
    final Digests digests;

    private final App app;
    private final PeerOptions options;
    private final Checkpoints checkpoints;
    private final List<ConfirmationListener> listeners;
    private final SnapshotRing ring;
    private final long startTick;
    private final Map<Long, Snapshot> unconfirmedCheckpoints = new HashMap<>();
    private long wantedCheckpoint;
    private long rollbacks;
    private long rerunTicks;

    /** Starts from a checkpoint, which is the app's present state. */
    Rollback(PeerContext context, Checkpoint from) {
        app = context.app();
        options = context.options();
        checkpoints = context.checkpoints();
        listeners = context.listeners();
        startTick = from.roster().tick();
        ledger = new Ledger(context.frames(), from.roster());
        digests = new Digests(from);
        // Inputs and digests share their datagrams, so a desync is known before the app is further past it than this.
        ring = new SnapshotRing(app, 3 * options.predictionWindow + 2 * options.inputDelay + 8);
    }

    long startTick() {
        return startTick;
    }

    long tick() {
        return app.tickCount();
    }

    /** Runs the next tick, and then confirms what it can. */
    void advance() {
        step();
        confirm();
    }

    /** Brings the ticks that have run in line with the frames that have arrived. */
    void settle() {
        long present = tick();
        long surprise = ledger.takeSurprise();
        if (surprise <= present) {
            rollbacks++;
            rerunTicks += present - surprise + 1;
            ring.rewindTo(surprise - 1);
            while (tick() < present) {
                step();
            }
        }
        confirm();
    }

    /** Asks for a checkpoint soon, and returns the tick that it will have. */
    long requestCheckpoint() {
        if (wantedCheckpoint <= ledger.confirmed()) {
            wantedCheckpoint = tick() + 1;
        }
        return wantedCheckpoint;
    }

    /** Runs a confirmed tick again under observation, unless it is too long ago. The app cannot go on afterwards. */
    Optional<Evidence> gatherEvidence(long tick) {
        return tick <= ring.oldestTick() || tick > ring.newestTick()
                ? Optional.empty()
                : Optional.of(
                        Evidence.gather(app, ring.snapshotAt(tick - 1), ledger.input(tick), ring.snapshotAt(tick)));
    }

    long rollbacks() {
        return rollbacks;
    }

    long rerunTicks() {
        return rerunTicks;
    }

    void close() {
        ring.close();
    }

    private void step() {
        long tick = tick() + 1;
        app.tick(ledger.input(tick));
        digests.put(tick, app.digest());
        if (tick == wantedCheckpoint || tick % options.checkpointTicks == 0) {
            unconfirmedCheckpoints.put(tick, app.snapshot());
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
            listeners.forEach(listener -> listener.confirmed(tick, ledger.input(tick), digests.digest(tick)));
        }
    }
}
