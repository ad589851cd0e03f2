package dev.covey.examples.colony.view;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.VirtualTime;
import dev.covey.examples.colony.Census;
import dev.covey.examples.colony.Planting;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;

/** The colony in a window, with keys that pause it and plant in it. */
public final class ColonyWindow implements Game {
    private final App app;
    private final Canvas canvas;
    private final Runnable onClose;

    /** Adds the drawing to an app, and runs {@code onClose} while that is still open. */
    public ColonyWindow(App app, Canvas canvas, Runnable onClose) {
        this.app = app.addPlugins(new ValleyPainter(canvas), new Ledger(canvas));
        this.canvas = canvas;
        this.onClose = onClose;
    }

    @Override
    public App app() {
        return app;
    }

    @Override
    public void keyPressed(int key) {
        switch (key) {
            case Keys.SPACE -> app.paused(!isPaused());
            case Keys.B -> plant("bush");
            case Keys.T -> plant("tree");
            case Keys.ESCAPE -> app.send(AppExit.SUCCESS);
            default -> {}
        }
    }

    @Override
    public String status() {
        return "tick=" + app.tickCount() + " " + Census.of(app.world()) + (isPaused() ? " paused" : "");
    }

    @Override
    public void close() {
        try (app) {
            onClose.run();
        }
    }

    private void plant(String prefab) {
        Vector2 mouse = canvas.mouse();
        if (mouse.x >= 0 && mouse.x < ValleyPainter.WIDTH && mouse.y >= 0 && mouse.y < Canvas.HEIGHT) {
            app.send(new Planting(prefab, mouse.x, mouse.y));
        }
    }

    private boolean isPaused() {
        return app.world().resource(VirtualTime.class).paused();
    }
}
