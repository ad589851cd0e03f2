package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.schedule.FlightEvents;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.Capturer;
import dev.covey.ecs.internal.snapshot.Digester;
import dev.covey.ecs.internal.snapshot.Restorer;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Phase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Advances the simulated state step by step, and copies it out and back in. */
final class Simulation {
    private static final int DEFAULT_TICK_RATE = 60;

    private final Engine engine;
    private final Guard guard;
    private final Timeline timeline;
    private final Capturer capturer;
    private final Digester digester;
    private final Cell time;
    private final Cell run;
    private final List<TickListener> listeners = new CopyOnWriteArrayList<>();
    private final Supplier<TickInput> inbox = this::takeInput;
    private @Nullable TickDriver driver;
    private TickRun runStatus = new TickRun(false, 0);

    Simulation(Engine engine) {
        this.engine = engine;
        guard = engine.guard;
        timeline = engine.state.timeline();
        capturer = new Capturer(engine.state);
        digester = new Digester(engine.state);
        time = engine.storage.cells().resource(FixedTime.class);
        run = engine.storage.cells().resource(TickRun.class);
        time.set(new FixedTime(0, 1, 0, 0));
        run.set(runStatus);
        tickRate(DEFAULT_TICK_RATE);
    }

    List<TickListener> listeners() {
        return listeners;
    }

    FixedTime time() {
        if (!time.isPresent()) {
            throw SystemArguments.missing(time);
        }
        return (FixedTime) time.get();
    }

    void tickRate(double ticksPerSecond) {
        time.set(new FixedTime(
                time().tick(), (long) (1e9 / ticksPerSecond), (float) (1 / ticksPerSecond), time().elapsedNanos()));
        time.rememberAsConfigured();
    }

    void confirm(long tick) {
        runStatus = new TickRun(runStatus.rerun(), Math.max(tick, runStatus.confirmedTick()));
        run.set(runStatus);
    }

    void start() {
        if (!timeline.isStarted()) {
            engine.schedules.startupNeeds().require();
            simulate("startup", () -> {
                runAll(engine.schedules.startup);
                engine.states.apply(false);
                timeline.markStarted();
            });
        }
    }

    void driver(TickDriver only) {
        if (driver != null) {
            throw new ConfigurationException(
                    "Two plugins want to drive this app's ticks. An app is a server, a client or a peer, and only one.");
        }
        driver = only;
    }

    void moveClock(long tick) {
        FixedTime now = time();
        time.set(new FixedTime(tick, now.deltaNanos(), now.deltaSeconds(), tick * now.deltaNanos()));
        timeline.moveClock(tick);
    }

    /** Runs a tick with what waits in the inbox, or lets the driver decide. */
    void tick() {
        start();
        engine.schedules.tickNeeds().require();
        if (driver == null) {
            step(takeInput());
        } else {
            driver.tick(inbox);
        }
    }

    void tick(TickInput input) {
        start();
        if (!input.paused()) {
            engine.schedules.tickNeeds().require();
        }
        step(input);
    }

    void standStill() {
        if (driver != null) {
            driver.whilePaused();
        }
    }

    private TickInput takeInput() {
        engine.mail.deliverToPresentation();
        return engine.mail.inbox().takeForTick();
    }

    void step(TickInput input) {
        start();
        Runnable flightEvent =
                FlightEvents.areWanted() ? FlightEvents.beginTick(timeline.tick() + 1, timeline.isRerun()) : null;
        simulate("a tick", () -> {
            if (engine.editor.apply(input)) {
                timeline.completeStep(true);
                return;
            }
            if (!input.paused()) {
                FixedTime before = time();
                time.set(new FixedTime(
                        timeline.tick() + 1,
                        before.deltaNanos(),
                        before.deltaSeconds(),
                        before.elapsedNanos() + before.deltaNanos()));
            }
            engine.mail.deliver(input);
            engine.states.apply(false);
            if (input.paused()) {
                engine.schedules.get(Schedules.PAUSED).run();
            } else {
                runAll(engine.schedules.tick);
            }
            engine.state.channels().endTick();
            timeline.completeStep(input.paused());
        });
        if (flightEvent != null) {
            flightEvent.run();
        }
        engine.tools.afterStep(input);
        if (!listeners.isEmpty()) {
            listeners.forEach(listener -> listener.afterTick(input));
        }
    }

    long digest() {
        return digester.digest();
    }

    Capturer capturer() {
        return capturer;
    }

    RestoreReport restore(WorldImage image) {
        if (engine.storage.authority() != null) {
            throw new WorldAccessException(
                    "Cannot restore or load a replica: its server decides its state. Do it there.");
        }
        Restorer restorer = new Restorer(engine.state, image);
        guard.failure("a restore was interrupted");
        restorer.restore();
        RestoreReport report = new RestoreReport(restorer.vanished(), restorer.returned());
        engine.storage.cells().resource(RestoreReport.class).set(report);
        runStatus = new TickRun(runStatus.rerun(), Math.min(runStatus.confirmedTick(), timeline.tick()));
        run.set(runStatus);
        Cleanup.runAll(List.of(guard.discards()::run, this::rebuild, this::announceRestore));
        return report;
    }

    private void announceRestore() {
        if (guard.isWhole()) {
            listeners.forEach(TickListener::afterRestore);
        }
    }

    private void rebuild() {
        try {
            engine.schedules.get(Schedules.RESTORED).run();
        } catch (SystemFailedException e) {
            guard.failure(e.system() + " failed to rebuild derived data");
            throw e;
        }
    }

    static void runAll(List<ScheduleRunner> schedules) {
        for (int i = 0; i < schedules.size(); i++) {
            schedules.get(i).run();
        }
    }

    /** Does work as the simulation. If it throws, the world counts as half-changed. */
    void simulate(String what, Runnable work) {
        if (runStatus.rerun() != timeline.isRerun()) {
            runStatus = new TickRun(timeline.isRerun(), runStatus.confirmedTick());
            run.set(runStatus);
        }
        Phase outer = guard.enter(Phase.SIMULATION);
        try {
            work.run();
        } catch (Throwable e) {
            String culprit = e instanceof SystemFailedException failed
                    ? failed.system()
                    : e.getClass().getSimpleName();
            guard.failure(culprit + " ended " + what);
            throw e;
        } finally {
            guard.enter(outer);
        }
    }
}
