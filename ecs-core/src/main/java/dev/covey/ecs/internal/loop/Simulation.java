package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Edit;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.TickRun;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.input.PendingInput;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.Effects;
import dev.covey.ecs.internal.schedule.FlightEvents;
import dev.covey.ecs.internal.snapshot.Digester;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Advances the simulated state step by step. A step takes its input, makes the state changes that were asked for, runs
 * its schedules and trims the queues, in that order. Listeners hear of it afterwards. A step that throws does not
 * count, and leaves the world marked as half-changed.
 */
public final class Simulation {
    private static final int DEFAULT_TICK_RATE = 60;

    private final ScheduleRegistry schedules;
    private final StateMachines states;
    private final InputRouter router;
    private final PendingInput pending;
    private final Editor editor;
    private final Probes probes;
    private final Readiness readiness;
    private final AccessGuard guard;
    private final Timeline timeline;

    private final Storage storage;
    private final Channels channels;
    private final Effects effects;
    private final Consumer<Schedule> runSchedule;
    private final Digester digester;
    private final Cell time;
    private final Cell run;
    private final List<TickListener> listeners = new CopyOnWriteArrayList<>();
    private final Supplier<TickInput> waiting = this::takeInput;
    private @Nullable TickDriver driver;
    private @Nullable Runnable transforms;
    private TickRun runStatus = new TickRun(false, 0);

    public Simulation(
            ScheduleRegistry schedules,
            StateMachines states,
            InputRouter router,
            PendingInput pending,
            Editor editor,
            Probes probes,
            Readiness readiness,
            WorldState state) {
        this.schedules = schedules;
        this.states = states;
        this.router = router;
        this.pending = pending;
        this.editor = editor;
        this.probes = probes;
        this.readiness = readiness;
        storage = state.storage();
        guard = storage.guard();
        timeline = state.timeline();
        channels = state.channels();
        effects = channels.effects();
        runSchedule = schedules::runIfPresent;
        digester = new Digester(state);
        time = storage.cells().resource(FixedTime.class);
        run = storage.cells().resource(TickRun.class);
        time.set(new FixedTime(0, 1, 0, 0));
        run.set(runStatus);
        tickRate(DEFAULT_TICK_RATE);
    }

    /** Calls a listener after every step, and meanwhile refuses whatever would keep the steps from being repeated. */
    public Subscription follow(TickListener listener) {
        watch(false);
        listeners.add(listener);
        return new Cancellation(guard, () -> {
            listeners.remove(listener);
            guard.watch(-1, false);
        });
    }

    public void refuseOutsideWrites() {
        watch(true);
    }

    private void watch(boolean betweenTicksToo) {
        readiness.requireReady("follow ticks");
        readiness.requireRepeatable();
        guard.watch(1, betweenTicksToo);
        storage.cells().acceptChangesInPlace();
    }

    /** Runs the tick that a game asked for, with the given input or with what waits. */
    public void tickOnRequest(@Nullable TickInput input) {
        readiness.requireReady("tick");
        try {
            probeAndTick(input);
        } catch (RuntimeException | Error failure) {
            if (!probes.recover(failure)) {
                throw failure;
            }
        }
    }

    private void probeAndTick(@Nullable TickInput input) {
        if (!probes.isEmpty()) {
            start();
            probes.beforeTick();
        }
        if (input == null) {
            tick();
        } else {
            tick(input);
        }
    }

    /** Applies an edit now: to simulated state in a step of its own, and to transient data directly. */
    public void edit(Edit edit) {
        try {
            if (editor.needsStep(edit)) {
                step(new TickInput(List.of(edit), List.of(), true));
            }
        } catch (RuntimeException | Error failure) {
            if (!probes.recover(failure)) {
                throw failure;
            }
        }
    }

    public void forgetFuture() {
        timeline.forgetFuture();
        pending.forgetFuture();
        effects.forgetFuture();
        unconfirmFuture();
    }

    public long tickCount() {
        return timeline.tick();
    }

    FixedTime time() {
        if (!time.isPresent()) {
            throw time.missing();
        }
        return (FixedTime) time.get();
    }

    public void tickRate(double ticksPerSecond) {
        time.set(new FixedTime(
                time().tick(), (long) (1e9 / ticksPerSecond), (float) (1 / ticksPerSecond), time().elapsedNanos()));
        time.rememberAsConfigured();
    }

    public void confirm(long tick) {
        reportConfirmed(tick);
        effects.confirm(tick);
    }

    /** Tells systems that a tick is confirmed, and leaves its effects alone. */
    void reportConfirmed(long tick) {
        runStatus = new TickRun(runStatus.rerun(), Math.max(tick, runStatus.confirmedTick()));
        run.set(runStatus);
    }

    long confirmedTick() {
        return runStatus.confirmedTick();
    }

    /** Takes back the confirmation of ticks that a restore has undone. */
    void unconfirmFuture() {
        runStatus = new TickRun(runStatus.rerun(), Math.min(runStatus.confirmedTick(), timeline.tick()));
        run.set(runStatus);
    }

    public void start() {
        if (!timeline.isStarted()) {
            schedules.startupNeeds().require();
            // Any step runs startup first, so an empty one repeats its failure.
            simulateStep("startup", TickInput.NONE, () -> {
                schedules.runStartup();
                states.apply(false, runSchedule);
                timeline.markStarted();
            });
        }
        if (transforms == null && storage.components().hasLocalTransform()) {
            UnplacedTransforms.refuseAny(storage);
        }
    }

    /** Says that a plugin keeps the global transforms, and how it brings them up to date between steps. */
    public void keepTransforms(Runnable update) {
        transforms = update;
    }

    public @Nullable TickDriver driver() {
        return driver;
    }

    public void driver(TickDriver only) {
        if (driver != null) {
            throw new ConfigurationException(
                    "Two plugins want to drive this app's ticks. An app is a server, a client or a peer, and only one.");
        }
        driver = only;
    }

    public void moveClock(long tick) {
        FixedTime now = time();
        time.set(new FixedTime(tick, now.deltaNanos(), now.deltaSeconds(), tick * now.deltaNanos()));
        timeline.moveClock(tick);
        effects.clockMoved(tick, timeline.step());
    }

    /** Runs a tick with what waits in the inbox, or lets the driver decide. */
    void tick() {
        start();
        schedules.tickNeeds().require();
        if (driver == null) {
            stepOrPutBack(takeInput());
        } else {
            driver.tick(waiting);
            placeServersNews();
        }
    }

    private void tick(TickInput input) {
        start();
        if (!input.paused()) {
            schedules.tickNeeds().require();
        }
        pending.beforeGivenStep();
        step(input);
    }

    /** Runs a paused step, if messages wait for the simulation. */
    void takeMessages() {
        router.deliverToPresentation();
        if (driver != null && driver.takePausedStep(() -> pending.take(true))) {
            return;
        }
        TickInput input = pending.take(true);
        if (!input.messages().isEmpty()) {
            stepOrPutBack(input);
        }
    }

    void askDriver(String what) {
        if (driver != null) {
            driver.beforeChange(what);
        }
    }

    void tellDriver(RestoreReport report) {
        if (driver != null) {
            driver.onRestore(report);
        }
    }

    void standStill() {
        if (driver != null) {
            driver.whilePaused();
            placeServersNews();
        }
    }

    // A replica's driver writes the server's values between steps, and may run no step after that.
    private void placeServersNews() {
        if (transforms != null && storage.authority() != null && guard.isWhole()) {
            simulate("an update of the transforms", transforms);
        }
    }

    /** Takes what waits for the next tick. */
    public TickInput takeInput() {
        router.deliverToPresentation();
        return pending.take(false);
    }

    /** Runs a step with input that nobody else holds, so that it waits for a retry if the step throws. */
    public void tickOrPutBack(TickInput input) {
        readiness.requireReady("tick");
        runOrPutBack(input, () -> probeAndTick(input));
    }

    private void stepOrPutBack(TickInput input) {
        runOrPutBack(input, () -> step(input));
    }

    private void runOrPutBack(TickInput input, Runnable step) {
        long before = timeline.step();
        try {
            step.run();
        } catch (RuntimeException | Error failure) {
            if (!guard.isWhole() && timeline.step() == before) {
                pending.putBack(input);
            }
            throw failure;
        }
    }

    private void step(TickInput input) {
        askDriver("run a step");
        start();
        Runnable flightEvent =
                FlightEvents.areWanted() ? FlightEvents.beginTick(timeline.tick() + 1, timeline.isRerun()) : null;
        runStep(input);
        if (driver != null) {
            driver.afterStep(input);
        }
        if (flightEvent != null) {
            flightEvent.run();
        }
        if (!listeners.isEmpty() || !probes.isEmpty()) {
            Cleanup.runAll(
                    List.of(() -> probes.afterStep(input), () -> tellListeners(listener -> listener.afterTick(input))));
        }
    }

    /** Tells every listener, even if one throws. */
    void tellListeners(Consumer<TickListener> news) {
        Cleanup.runAll(listeners.stream()
                .<Runnable>map(listener -> () -> news.accept(listener))
                .toList());
    }

    private void runStep(TickInput input) {
        simulateStep("a tick", input, () -> {
            if (editor.apply(input)) {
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
            router.deliver(input);
            states.apply(false, runSchedule);
            if (input.paused()) {
                schedules.runPausedStep();
            } else {
                schedules.runTick();
            }
            channels.endStep(input.paused());
            storage.tables().endStep();
            timeline.completeStep(input.paused());
        });
    }

    public long digest() {
        return digester.digest();
    }

    // Presentation gets the messages of a step that threw from its retry, if at all.
    private void simulateStep(String what, TickInput input, Runnable work) {
        if (timeline.isStarted()) {
            effects.beginStep(timeline.tick(), timeline.step(), input.paused(), timeline.isRerun());
        }
        channels.beginStep(!timeline.isStarted());
        try {
            simulate(what, work);
        } catch (RuntimeException | Error failure) {
            channels.abandonStep();
            try {
                tellListeners(listener -> listener.afterFailure(input));
            } catch (RuntimeException second) {
                failure.addSuppressed(second);
            }
            throw failure;
        }
        effects.endStep(timeline.tick(), timeline.step(), timeline.isRerun());
    }

    /** Does work as the simulation. If it throws, the world counts as half-changed. */
    public void simulate(String what, Runnable work) {
        if (runStatus.rerun() != timeline.isRerun()) {
            runStatus = new TickRun(timeline.isRerun(), runStatus.confirmedTick());
            run.set(runStatus);
        }
        Phase outer = guard.enter(Phase.SIMULATION);
        try {
            work.run();
            guard.loans().reclaim();
        } catch (Throwable e) {
            String culprit = e instanceof SystemFailedException failed
                    ? failed.system()
                    : e.getClass().getSimpleName();
            guard.failure(culprit + " ended " + what);
            throw e;
        } finally {
            guard.enter(outer);
            if (outer != Phase.SIMULATION) {
                storage.cells().acceptChangesInPlace();
            }
        }
    }
}
