package dev.covey.ecs.internal.loop;

import dev.covey.ecs.AppExit;
import dev.covey.ecs.RealTime;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.PresentationSync;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.platform.Pacer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs frames: keeps real and virtual time, and works out how many ticks each frame owes. */
public final class FrameLoop {
    private static final int DEFAULT_MAX_TICKS = 15;
    private static final String PRESENTATION = "A presentation system";
    // What a shell reports for Ctrl-C.
    private static final AppExit INTERRUPTED = new AppExit(130);

    private final Storage storage;
    private final Channels channels;
    private final Simulation simulation;
    private final ScheduleRegistry schedules;
    private final StateMachines states;
    private final InputRouter router;
    private final PresentationSync presentation;
    private final Probes probes;
    private final Readiness readiness;
    private final Cell real;
    private final Cell virtual;
    private final MessageQueue.Reader exits;
    private int maxTicks = DEFAULT_MAX_TICKS;
    private long owedNanos;
    private boolean started;
    private @Nullable AppExit exit;

    public FrameLoop(
            Storage storage,
            Channels channels,
            Simulation simulation,
            ScheduleRegistry schedules,
            StateMachines states,
            InputRouter router,
            PresentationSync presentation,
            Probes probes,
            Readiness readiness) {
        this.storage = storage;
        this.channels = channels;
        this.simulation = simulation;
        this.schedules = schedules;
        this.states = states;
        this.router = router;
        this.presentation = presentation;
        this.probes = probes;
        this.readiness = readiness;
        real = storage.cells().resource(RealTime.class);
        virtual = storage.cells().resource(VirtualTime.class);
        real.set(new RealTime(0, 0, 0));
        virtual.set(new VirtualTime(false, 1, 0, 0, 0, 0));
        exits = channels.of(AppExit.class).presentation().newReader("the app");
    }

    public void maxTicks(int count) {
        maxTicks = count;
    }

    public VirtualTime time() {
        return (VirtualTime) virtual.get();
    }

    public void control(boolean paused, double speed) {
        VirtualTime now = time();
        virtual.set(new VirtualTime(
                paused, speed, now.deltaNanos(), now.elapsedNanos(), now.droppedNanos(), now.overstepFraction()));
    }

    public Optional<AppExit> exitRequest() {
        List<Object> requests = exits.takeConfirmed();
        for (int i = 0; i < requests.size(); i++) {
            AppExit next = (AppExit) requests.get(i);
            exit = exit == null || exit.code() == 0 ? next : exit;
        }
        return Optional.ofNullable(exit);
    }

    /** Runs a frame, and returns how many ticks ran in it. */
    public int frame(long elapsedNanos, boolean mayTick) {
        if (elapsedNanos < 0) {
            throw new IllegalArgumentException("elapsedNanos=" + elapsedNanos
                    + " is negative. Pass the difference of two System.nanoTime() readings.");
        }
        long tickBefore = simulation.tickCount();
        try {
            return runFrame(elapsedNanos, mayTick);
        } catch (RuntimeException | Error failure) {
            if (!probes.recover(failure)) {
                throw failure;
            }
            return (int) Math.max(0, simulation.tickCount() - tickBefore);
        }
    }

    private int runFrame(long elapsedNanos, boolean mayTick) {
        simulation.start();
        storage.cells().acceptChangesInPlace();

        if (!started) {
            started = true;
            schedules.get(Schedules.PRESENTATION_STARTUP).run();
        }
        boolean held = probes.holdsFrame(mayTick);
        int ticks = advanceClocks(elapsedNanos, mayTick, held);
        router.deliverToPresentation();
        presentation.catchUp();
        schedules.runBeforeTicks();
        applyTransientStates();
        storage.cells().refuseChangesInPlace(PRESENTATION);
        channels.expectFrameAfter(ticks);
        for (int i = 0; i < ticks; i++) {
            simulation.tick();
        }
        if (mayTick && !held && time().paused()) {
            simulation.takeMessages();
        }
        if (mayTick && (held || time().paused())) {
            simulation.standStill();
        }
        presentation.catchUp();
        presentation.endTicks();
        schedules.runAfterTicks();
        storage.cells().refuseChangesInPlace(PRESENTATION);
        exitRequest();
        channels.endFrame();
        storage.tables().endStep();
        return ticks;
    }

    /** Runs frames until an exit is asked for, sleeping so that there is about one per tick. */
    public AppExit runHeadless() {
        long last = System.nanoTime();
        while (exitRequest().isEmpty()) {
            if (Thread.currentThread().isInterrupted()) {
                return INTERRUPTED;
            }
            long now = System.nanoTime();
            readiness.requireReady("run");
            frame(now - last, true);
            last = now;
            if (exit == null) {
                Pacer.waitUntil(now + nanosUntilTick());
            }
        }
        return exitRequest().orElseThrow();
    }

    /** Returns the real time until a tick falls due, but no more than a tick's length, so that a pause is noticed to end. */
    private long nanosUntilTick() {
        long stepNanos = simulation.time().deltaNanos();
        if (time().deltaNanos() == 0) {
            return stepNanos;
        }
        return (long) Math.min((double) stepNanos, (stepNanos - owedNanos) / time().speed());
    }

    private int advanceClocks(long elapsedNanos, boolean mayTick, boolean held) {
        RealTime before = (RealTime) real.get();
        real.set(new RealTime(before.frame() + 1, elapsedNanos, plus(before.elapsedNanos(), elapsedNanos)));
        VirtualTime now = time();
        long stepNanos = simulation.time().deltaNanos();
        long scaled = held || now.paused() ? 0 : scale(elapsedNanos, now.speed());
        long passed = Math.min(scaled, (long) ((double) maxTicks * stepNanos));
        int ticks = 0;
        if (mayTick) {
            owedNanos = plus(owedNanos, passed);
            ticks = (int) Math.min(maxTicks, owedNanos / stepNanos);
            owedNanos %= stepNanos;
        }
        virtual.set(new VirtualTime(
                now.paused(),
                now.speed(),
                passed,
                plus(now.elapsedNanos(), passed),
                plus(now.droppedNanos(), scaled - passed),
                (float) ((double) owedNanos / stepNanos)));
        return ticks;
    }

    private void applyTransientStates() {
        Phase outer = storage.guard().enter(Phase.PRESENTATION);
        try {
            states.apply(true, schedules::runIfPresent);
        } finally {
            storage.guard().enter(outer);
        }
    }

    private static long scale(long nanos, double speed) {
        // A double would round a very long frame.
        return speed == 1 ? nanos : (long) (nanos * speed);
    }

    private static long plus(long total, long more) {
        return total + more < 0 ? Long.MAX_VALUE : total + more;
    }
}
