package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Probe;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.storage.AccessGuard;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** The tools that are called between an app's ticks and frames. One may restore or edit the app, so it is checked again afterwards. */
public final class Probes {
    private final Readiness readiness;
    private final List<Probe> attached = new CopyOnWriteArrayList<>();

    private final AccessGuard guard;

    public Probes(AccessGuard guard, Readiness readiness) {
        this.guard = guard;
        this.readiness = readiness;
    }

    public Subscription attach(Probe probe) {
        guard.requireOwner();
        attached.add(Objects.requireNonNull(probe, "probe"));
        return new Cancellation(guard, () -> attached.remove(probe));
    }

    boolean isEmpty() {
        return attached.isEmpty();
    }

    void beforeTick() {
        attached.forEach(Probe::beforeTick);
        readiness.requireReady("tick");
    }

    /** Returns whether a probe holds game time still in this frame. */
    boolean holdsFrame(boolean ticking) {
        if (attached.isEmpty()) {
            return false;
        }
        boolean held = false;
        for (Probe probe : attached) {
            held |= !probe.beforeFrame(ticking);
        }
        readiness.requireReady("run a frame");
        return held;
    }

    /** Offers the probes a failure of the game's own code, and returns whether the app can go on as if there had been none. */
    boolean recover(Throwable failure) {
        if (guard.isWhole() && !(failure instanceof SystemFailedException)) {
            return false;
        }
        return attached.stream().anyMatch(probe -> probe.recover(failure)) && guard.isWhole();
    }

    void afterStep(TickInput input) {
        attached.forEach(probe -> probe.afterStep(input));
    }
}
