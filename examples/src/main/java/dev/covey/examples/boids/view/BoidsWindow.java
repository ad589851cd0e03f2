package dev.covey.examples.boids.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.examples.boids.Boids;
import dev.covey.examples.boids.Sky;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;
import java.util.Locale;

/** The flock in a window, with keys that pause it, rewind it and change its threads. */
public final class BoidsWindow implements Game {
    private static final int MAX_HISTORY_TICKS = 10 * Boids.TICKS_PER_SECOND;
    private static final int MAX_BIRDS_IN_HISTORY = 8_000_000; // About 200 MB.
    private static final long TICK_NANOS = 1_000_000_000 / Boids.TICKS_PER_SECOND;
    private static final long HOLD_NANOS = 16 * TICK_NANOS; // A tap goes back one tick, and only holding goes on.

    private final App app;
    private final Hud hud;
    private final SnapshotRing history;
    private final Course course;
    private int threads;
    private long owedBackNanos;
    private int stepsWanted;

    public BoidsWindow(App app, int threads, Canvas canvas) {
        this.app = app.threads(threads).maxTicksPerUpdate(4);
        this.threads = threads;
        app.addPlugins(new SkyPainter(canvas));
        hud = new Hud(canvas);
        int birds = app.world().resource(Sky.class).birds();
        history = new SnapshotRing(app, Math.min(MAX_HISTORY_TICKS, MAX_BIRDS_IN_HISTORY / birds));
        course = new Course(app, MAX_HISTORY_TICKS);
        app.follow(course);
    }

    @Override
    public App app() {
        return app;
    }

    @Override
    public void keyPressed(int key) {
        switch (key) {
            case Keys.SPACE -> app.paused(!isPaused());
            case Keys.LEFT -> {
                rewind(1);
                owedBackNanos = -HOLD_NANOS;
            }
            case Keys.RIGHT -> stepsWanted += isPaused() ? 1 : 0;
            case Keys.ESCAPE -> app.send(AppExit.SUCCESS);
            default -> {
                if (key >= Keys.NUM_1 && key <= Keys.NUM_9) {
                    threads = key - Keys.NUM_0;
                    app.threads(threads);
                }
            }
        }
    }

    @Override
    public int update(long elapsedNanos) {
        int ticks = 0;
        if (Gdx.input.isKeyPressed(Keys.LEFT)) {
            // A slow frame must not make a tap look like holding.
            owedBackNanos += 2 * (owedBackNanos < 0 ? Math.min(elapsedNanos, TICK_NANOS) : elapsedNanos);
            long ticksBack = Math.max(0, owedBackNanos / TICK_NANOS);
            owedBackNanos -= ticksBack * TICK_NANOS;
            rewind(ticksBack);
            app.present(0);
        } else if (stepsWanted > 0) {
            stepsWanted--;
            app.tick();
            app.present(0);
            ticks = 1;
        } else {
            ticks = app.update(elapsedNanos);
        }
        hud.draw(app, threads, history.oldestTick(), course);
        return ticks;
    }

    @Override
    public String status() {
        return String.format(
                Locale.ROOT,
                "tick %d, digest %016x, threads %d, %s%s",
                app.tickCount(),
                app.digest(),
                threads,
                course,
                isPaused() ? ", paused" : "");
    }

    private boolean isPaused() {
        return app.world().resource(VirtualTime.class).paused();
    }

    private void rewind(long ticks) {
        long target = Math.max(history.oldestTick(), app.tickCount() - ticks);
        if (target < app.tickCount()) {
            history.rewindTo(target);
        }
    }
}
