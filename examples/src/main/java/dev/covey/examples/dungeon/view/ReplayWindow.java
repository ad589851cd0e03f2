package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.Input.Keys;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import dev.covey.examples.dungeon.Dungeon;
import dev.covey.examples.dungeon.Journal;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;
import java.util.List;

/** Shows a replay at the pace at which it was played, undos included. */
public final class ReplayWindow implements Game {
    private static final long TICK_NANOS = 1_000_000_000 / Dungeon.TICKS_PER_SECOND;
    private static final long MAX_FRAME_NANOS = 15 * TICK_NANOS;

    private final App app;
    private final Playback playback;
    private long owedNanos;
    private boolean paused;
    private boolean ended;

    public ReplayWindow(App app, Replay replay, Canvas canvas) {
        this.app = app.addPlugins(new Scenery(canvas, List.of("Space=pause", "Right=next", "Esc=quit")));
        playback = replay.play(app);
    }

    @Override
    public App app() {
        return app;
    }

    @Override
    public void keyPressed(int key) {
        if (key == Keys.SPACE) {
            paused = !paused;
        } else if (key == Keys.ESCAPE) {
            app.send(new AppExit(playback.isInSync() ? 0 : 1));
        } else if (key == Keys.RIGHT) {
            int from = turn();
            while (!ended && turn() == from) {
                step();
            }
        }
    }

    @Override
    public int update(long elapsedNanos) {
        owedNanos += paused ? 0 : Math.min(elapsedNanos, MAX_FRAME_NANOS);
        int ticks = (int) (owedNanos / TICK_NANOS);
        owedNanos %= TICK_NANOS;
        for (int i = 0; i < ticks; i++) {
            step();
        }
        app.world().insertResource(new Screen.Notice(verdict()));
        app.present(elapsedNanos);
        return ticks;
    }

    @Override
    public String status() {
        return Scenery.describe(app.world()) + ". " + verdict();
    }

    private void step() {
        ended = !playback.step();
    }

    private int turn() {
        return app.world().resource(Journal.class).turn();
    }

    private String verdict() {
        return (ended ? "The replay has ended" : paused ? "The replay is paused" : "The replay is playing")
                + (playback.isInSync() ? ", in sync." : ", OUT OF SYNC.");
    }
}
