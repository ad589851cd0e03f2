package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.covey.ecs.App;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The dungeon as it is played. It takes one key at a time, so that fast typing loses no turn. */
public final class DungeonWindow implements Game {
    private static final int MAX_WAITING_KEYS = 64;
    private static final int TICKS_UNTIL_REPEAT = 9;
    private static final int TICKS_PER_REPEAT = 3;

    private final App app;
    private final Controls controls;
    private final Queue<Integer> keys = new ArrayDeque<>();
    private @Nullable Recorder recorder;
    private boolean orderWaits;
    private int latestKey = Keys.UNKNOWN;
    private int ticksUntilRepeat;

    public DungeonWindow(App app, Path saveFile, Canvas canvas) {
        this.app = app.addPlugins(new Scenery(canvas, Controls.HELP));
        controls = new Controls(app, saveFile, order -> {
            app.input(order);
            orderWaits = true;
        });
        app.follow(input -> orderWaits = false);
    }

    /** Records from now until the window closes. */
    public void record(Path file, RecordOptions options) {
        recorder = Recorder.start(app, file, options);
    }

    @Override
    public App app() {
        return app;
    }

    @Override
    public void keyPressed(int key) {
        if (keys.size() < MAX_WAITING_KEYS) {
            keys.add(key);
        }
        latestKey = key;
        ticksUntilRepeat = TICKS_UNTIL_REPEAT;
    }

    @Override
    public int update(long elapsedNanos) {
        boolean held = Controls.MOVES.containsKey(latestKey) && Gdx.input.isKeyPressed(latestKey);
        if (held && ticksUntilRepeat <= 0 && keys.isEmpty()) {
            keys.add(latestKey);
            ticksUntilRepeat = TICKS_PER_REPEAT;
        }
        if (!orderWaits && !keys.isEmpty()) {
            controls.press(keys.remove());
        }
        int ticks = app.update(elapsedNanos);
        ticksUntilRepeat -= held ? Math.min(1, ticks) : 0; // A slow frame must not make a tap look like holding.
        return ticks;
    }

    @Override
    public String status() {
        return Scenery.describe(app.world()) + ", " + controls.screen().name().toLowerCase(Locale.ROOT)
                + app.world()
                        .findResource(Screen.Notice.class)
                        .map(notice -> ". " + notice.text())
                        .orElse("");
    }

    @Override
    public void close() {
        try (app) {
            if (recorder != null) {
                recorder.close();
            }
        }
    }
}
