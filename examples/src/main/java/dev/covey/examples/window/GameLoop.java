package dev.covey.examples.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.FixedTime;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a {@link Game} its keys and frames, until the window is closed or the ticks are used up. */
final class GameLoop extends ApplicationAdapter {
    private static final long TITLE_NANOS = 100_000_000;

    private final String title;
    private final Function<Canvas, Game> start;
    private final @Nullable Path screenshot;
    private final Consumer<Game> finish;
    private final Queue<Integer> presses = new ArrayDeque<>();
    private long ticksLeft;
    private long lastFrame;
    private long lastTitle;
    private int exitCode;
    private @Nullable Canvas canvas;
    private @Nullable Game game;
    private @Nullable RuntimeException failure;

    GameLoop(String title, Function<Canvas, Game> start, long ticks, @Nullable Path screenshot, Consumer<Game> finish) {
        this.finish = finish;
        this.title = title;
        this.start = start;
        this.screenshot = screenshot;
        ticksLeft = ticks;
    }

    int run() {
        Display.show(title, this);
        if (failure != null) {
            throw failure;
        }
        return exitCode;
    }

    @Override
    public void create() {
        Gdx.input.setInputProcessor(new InputAdapter() {
            @Override
            public boolean keyDown(int key) {
                return presses.add(key);
            }
        });
        guarded(() -> {
            canvas = new Canvas();
            game = start.apply(canvas);
        });
        lastFrame = System.nanoTime();
        lastTitle = lastFrame - TITLE_NANOS;
    }

    @Override
    public void render() {
        if (failure == null) {
            guarded(() -> frame(Objects.requireNonNull(game), Objects.requireNonNull(canvas)));
        }
    }

    @Override
    public void dispose() {
        if (failure == null && screenshot != null) {
            Path file = screenshot;
            guarded(() -> {
                // What was drawn last has been swapped away, so it is drawn again with no time passing.
                draw(Objects.requireNonNull(game), Objects.requireNonNull(canvas), 0);
                Screenshot.save(file);
            });
        }
        if (failure == null) {
            guarded(() -> finish.accept(Objects.requireNonNull(game)));
        }
        if (game != null) {
            guarded(game::close);
        }
        if (canvas != null) {
            canvas.dispose();
        }
    }

    private void frame(Game playing, Canvas surface) {
        while (!presses.isEmpty()) {
            playing.keyPressed(presses.remove());
        }
        long now = System.nanoTime();
        long tickNanos = playing.app().world().resource(FixedTime.class).deltaNanos();
        // A slow frame must not run past the last tick.
        long allowed = Math.min(ticksLeft, Long.MAX_VALUE / tickNanos) * tickNanos;
        ticksLeft -= draw(playing, surface, Math.min(now - lastFrame, allowed));
        lastFrame = now;
        if (now - lastTitle >= TITLE_NANOS) {
            Gdx.graphics.setTitle(title + ": " + playing.status());
            lastTitle = now;
        }
        Optional<AppExit> exit = playing.app().exitRequest();
        if (exit.isPresent() || ticksLeft <= 0) {
            exitCode = exit.map(AppExit::code).orElse(0);
            Gdx.app.exit();
        }
    }

    private static int draw(Game playing, Canvas surface, long elapsedNanos) {
        surface.begin();
        int ticks = playing.update(elapsedNanos);
        surface.end();
        return ticks;
    }

    // An exception that reached libGDX would skip dispose(), and with it the end of the game's files.
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (failure == null) {
                failure = e;
            } else {
                failure.addSuppressed(e);
            }
            Gdx.app.exit();
        }
    }
}
