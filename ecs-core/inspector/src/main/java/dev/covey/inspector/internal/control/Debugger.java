package dev.covey.inspector.internal.control;

import dev.covey.ecs.App;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Probe;
import dev.covey.ecs.TickInput;
import dev.covey.inspector.internal.http.Refusal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the page's tasks between steps, and holds the app while it is paused. With no page open it does next to nothing. */
public final class Debugger implements Probe {
    // Browsers slow the timers of a hidden tab, and the history should go on while the user is in the game's window.
    private static final long PAGE_TIMEOUT_NANOS = 10_000_000_000L;
    private static final Duration HOLD_POLL = Duration.ofMillis(200);

    private final App app;
    private final Diagnostics diagnostics;
    private final AppThreadQueue tasks;
    private final TickHistory history;
    private volatile boolean paused;
    private int stepsOwed;
    private boolean stepping;
    private boolean pageOpen;
    private long lastTaskNanos;
    private boolean startedProfiling;

    public Debugger(App app, AppThreadQueue tasks, TickHistory history, boolean paused) {
        this.app = app;
        this.diagnostics = app.diagnostics();
        this.tasks = tasks;
        this.history = history;
        this.paused = paused;
    }

    @Override
    public void beforeTick() {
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
        if (!input.paused()) {
            history.afterTick(pageOpen, paused);
        }
    }

    boolean isPaused() {
        return paused;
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

    // Only those that already wait, so that a busy page cannot keep the game from its tick.
    private void runTasks() {
        history.followRestore(pageOpen, paused);
        for (int left = tasks.size(); left > 0; left--) {
            run(tasks.poll());
        }
        if (pageOpen && System.nanoTime() - lastTaskNanos > PAGE_TIMEOUT_NANOS) {
            pageOpen = false;
            if (startedProfiling) {
                diagnostics.profile(false);
            }
        }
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
            startedProfiling = !diagnostics.isProfiling();
            if (startedProfiling) {
                diagnostics.profile(true);
            }
            history.catchUp(paused);
        }
        task.run();
        lastTaskNanos = System.nanoTime();
    }
}
