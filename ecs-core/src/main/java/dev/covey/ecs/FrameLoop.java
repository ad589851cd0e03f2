package dev.covey.ecs;

import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Runs frames: keeps real and virtual time, and works out how many ticks each frame owes. */
final class FrameLoop {
    private static final int DEFAULT_MAX_TICKS = 15;
    // What a shell reports for Ctrl-C.
    private static final AppExit INTERRUPTED = new AppExit(130);

    private final Engine engine;
    private final Cell real;
    private final Cell virtual;
    private final MessageQueue.Reader exits;
    private int maxTicks = DEFAULT_MAX_TICKS;
    private long owedNanos;
    private boolean started;
    private @Nullable AppExit exit;

    FrameLoop(Engine engine) {
        this.engine = engine;
        real = engine.storage.cells().resource(RealTime.class);
        virtual = engine.storage.cells().resource(VirtualTime.class);
        real.set(new RealTime(0, 0, 0));
        virtual.set(new VirtualTime(false, 1, 0, 0, 0, 0));
        exits = engine.state.channels().of(AppExit.class).presentation().newReader("the app");
    }

    void maxTicks(int count) {
        maxTicks = count;
    }

    VirtualTime time() {
        return (VirtualTime) virtual.get();
    }

    void control(boolean paused, double speed) {
        VirtualTime now = time();
        virtual.set(new VirtualTime(
                paused, speed, now.deltaNanos(), now.elapsedNanos(), now.droppedNanos(), now.overstepFraction()));
    }

    Optional<AppExit> exitRequest() {
        while (exits.hasNext()) {
            AppExit next = (AppExit) exits.next();
            exit = exit == null || exit.code() == 0 ? next : exit;
        }
        return Optional.ofNullable(exit);
    }

    /** Runs a frame, and returns how many ticks ran in it. */
    int frame(long elapsedNanos, boolean mayTick) {
        if (elapsedNanos < 0) {
            throw new IllegalArgumentException("elapsedNanos=" + elapsedNanos
                    + " is negative. Pass the difference of two System.nanoTime() readings.");
        }
        engine.simulation.start();
        if (!started) {
            started = true;
            engine.schedules.get(Schedules.PRESENTATION_STARTUP).run();
        }
        boolean held = engine.tools.holdsFrame(mayTick);
        int ticks = advanceClocks(elapsedNanos, mayTick, held);
        engine.mail.deliverToPresentation();
        Simulation.runAll(engine.schedules.beforeTicks);
        applyTransientStates();
        for (int i = 0; i < ticks; i++) {
            engine.simulation.tick();
        }
        if (mayTick && !held && time().paused()) {
            takeMessagesWhilePaused();
        }
        if (mayTick && (held || time().paused())) {
            engine.simulation.standStill();
        }
        Simulation.runAll(engine.schedules.afterTicks);
        exitRequest();
        engine.state.channels().endFrame();
        return ticks;
    }

    /** Runs frames until an exit is asked for, sleeping so that there is about one per tick. */
    AppExit runHeadless() {
        long last = System.nanoTime();
        while (exitRequest().isEmpty()) {
            if (Thread.currentThread().isInterrupted()) {
                return INTERRUPTED;
            }
            long now = System.nanoTime();
            engine.requireReady("run");
            frame(now - last, true);
            last = now;
            if (exit == null) {
                LockSupport.parkNanos(nanosUntilTick() - (System.nanoTime() - now));
            }
        }
        return exitRequest().orElseThrow();
    }

    /** Returns the real time until a tick falls due, but no more than a tick's length, so that a pause is noticed to end. */
    private long nanosUntilTick() {
        long stepNanos = engine.simulation.time().deltaNanos();
        if (time().deltaNanos() == 0) {
            return stepNanos;
        }
        return (long) Math.min((double) stepNanos, (stepNanos - owedNanos) / time().speed());
    }

    private int advanceClocks(long elapsedNanos, boolean mayTick, boolean held) {
        RealTime before = (RealTime) real.get();
        real.set(new RealTime(before.frame() + 1, elapsedNanos, plus(before.elapsedNanos(), elapsedNanos)));
        VirtualTime now = time();
        long stepNanos = engine.simulation.time().deltaNanos();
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
        Phase outer = engine.guard.enter(Phase.PRESENTATION);
        try {
            engine.states.apply(true);
        } finally {
            engine.guard.enter(outer);
        }
    }

    private void takeMessagesWhilePaused() {
        engine.mail.deliverToPresentation();
        List<Object> messages = engine.mail.inbox().take(true);
        if (!messages.isEmpty()) {
            engine.simulation.step(new TickInput(messages, List.of(), true));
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
