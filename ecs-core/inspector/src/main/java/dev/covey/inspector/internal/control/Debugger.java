package dev.covey.inspector.internal.control;

import dev.covey.ecs.App;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Probe;
import dev.covey.ecs.TickInput;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.view.FailureReport;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the page's tasks between steps, and holds the app while it is paused or has failed. With no page open it does next to nothing. */
public final class Debugger implements Probe {
    // Browsers slow the timers of a hidden tab, and the history should go on while the user is in the game's window.
    private static final long PAGE_TIMEOUT_NANOS = 10_000_000_000L;
    private static final Duration HOLD_POLL = Duration.ofMillis(200);
    private static final long NO_EDIT = -1;

    private final App app;
    private final Diagnostics diagnostics;
    private final AppThreadQueue tasks;
    private final TickHistory history;
    private final Timings timings;
    private volatile boolean paused;
    private int stepsOwed;
    private boolean stepping;
    private boolean pageOpen;
    private long lastTaskNanos;
    private boolean inTask;
    private @Nullable FailureReport failure;
    // Once the user has let a failure through, the game deals with its own until the user next steers it.
    private boolean catching = true;
    private long editedTick = NO_EDIT;

    public Debugger(App app, AppThreadQueue tasks, TickHistory history, Timings timings, boolean paused) {
        this.app = app;
        this.diagnostics = app.diagnostics();
        this.tasks = tasks;
        this.history = history;
        this.timings = timings;
        this.paused = paused;
    }

    @Override
    public void beforeTick() {
        if (inTask) {
            return; // A plugin may apply an edited text in a step of its own.
        }
        if (stepping) {
            history.followRestore(pageOpen, paused);
        } else {
            runTasks();
            while (holds() && stepsOwed == 0) {
                awaitTask();
            }
            stepsOwed = Math.max(0, stepsOwed - 1);
        }
    }

    @Override
    public boolean beforeFrame(boolean ticking) {
        runTasks();
        if (ticking && stepsOwed > 0) {
            runOwedSteps();
        }
        return !holds();
    }

    @Override
    public void afterStep(TickInput input) {
        if (input.paused()) {
            return;
        }
        if (pageOpen) {
            timings.afterTick();
        }
        history.afterTick(pageOpen, paused);
    }

    @Override
    public boolean recover(Throwable thrown) {
        if (!pageOpen || !catching || diagnostics.externalControl().isPresent()) {
            return false;
        }
        failure = FailureReport.of(thrown);
        // A task must first answer the page. The hold follows it.
        return !inTask && holdFailure();
    }

    boolean isPaused() {
        return paused;
    }

    /** Runs a command of the user's, unless a failure is waiting for an answer. */
    void steer(Runnable command) {
        if (failure != null) {
            throw new Refusal(Refusal.CONFLICT, "The game has failed. Rewind it, or let the failure through.");
        }
        catching = true;
        command.run();
    }

    /** Steers with a command that changes the world, and notes the tick to go back to if that ends badly. */
    void edit(Runnable change) {
        steer(() -> {
            long before = history.has(app.tickCount()) ? app.tickCount() : NO_EDIT;
            try {
                change.run();
            } catch (RuntimeException thrown) {
                if (failure == null) {
                    throw thrown;
                }
            }
            editedTick = before;
        });
    }

    Optional<Failure> failure() {
        return Optional.ofNullable(failure)
                .map(report -> new Failure(report, history.has(editedTick) ? editedTick : null));
    }

    /** Lets the game's call throw, as it would with no inspector. */
    void letFailureThrough() {
        catching = failure == null;
        failure = null;
    }

    void pause() {
        pauseObstacle().ifPresent(reason -> {
            throw new Refusal(Refusal.CONFLICT, reason);
        });
        paused = true;
        history.catchUp(true);
    }

    void resume() {
        paused = false;
        stepsOwed = 0;
    }

    void step(int ticks) {
        pause();
        stepsOwed += ticks;
    }

    /** Makes a tick of the history the present, and pauses there. */
    void rewind(long tick) {
        diagnostics.externalControl().ifPresent(dictation -> {
            throw new Refusal(Refusal.CONFLICT, dictation.reason());
        });
        history.restore(tick);
        failure = null;
        catching = true;
        editedTick = editedTick < tick ? editedTick : NO_EDIT;
        history.followRestore(pageOpen, paused);
        stepsOwed = 0;
        pause();
    }

    Optional<String> pauseObstacle() {
        return diagnostics
                .externalControl()
                .filter(dictation -> !dictation.waits())
                .map(ExternalControl::reason);
    }

    private boolean holds() {
        if (paused && pauseObstacle().isPresent()) {
            resume();
        }
        return paused;
    }

    private void runOwedSteps() {
        stepping = true;
        try {
            while (stepsOwed > 0) {
                stepsOwed--;
                app.tick();
            }
        } finally {
            stepping = false;
        }
    }

    /** Serves the page until its user has answered the failure or has gone, and returns whether the game was rewound. */
    private boolean holdFailure() {
        paused = true;
        stepsOwed = 0;
        while (failure != null) {
            awaitTask();
            if (isPageGone() || Thread.currentThread().isInterrupted()) {
                letFailureThrough();
            }
        }
        // A pause would keep a failure that is let through from reaching the game.
        paused = catching;
        return catching;
    }

    // Only those that already wait, so that a busy page cannot keep the game from its tick.
    private void runTasks() {
        history.followRestore(pageOpen, paused);
        for (int left = tasks.size(); left > 0; left--) {
            run(tasks.poll());
        }
        if (pageOpen && isPageGone()) {
            pageOpen = false;
            timings.stop();
        }
    }

    private boolean isPageGone() {
        return System.nanoTime() - lastTaskNanos > PAGE_TIMEOUT_NANOS;
    }

    private void awaitTask() {
        try {
            run(tasks.poll(HOLD_POLL));
        } catch (InterruptedException e) {
            resume();
            Thread.currentThread().interrupt();
        }
    }

    private void run(@Nullable Runnable task) {
        if (task == null) {
            return;
        }
        if (!pageOpen) {
            pageOpen = true;
            catching = true;
            timings.start();
            history.catchUp(paused);
        }
        boolean wasWell = failure == null;
        inTask = true;
        task.run();
        inTask = false;
        lastTaskNanos = System.nanoTime();
        if (wasWell && failure != null) {
            holdFailure();
        }
    }

    /** A failure that holds the game, and the tick before the latest edit, if the history has it. */
    public record Failure(FailureReport report, @Nullable Long beforeEdit) {}
}
