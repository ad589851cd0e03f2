package dev.covey.examples.window;

import dev.covey.ecs.App;

/** A game in a window. Every method is called on the window's thread, and never from inside a tick or a frame. */
public interface Game extends AutoCloseable {
    /** Returns the app whose tick rate sets the pace, and whose {@code AppExit} closes the window. */
    App app();

    /** Runs one frame, which draws on the cleared {@link Canvas}, and returns how many ticks ran in it. */
    default int update(long elapsedNanos) {
        return app().update(elapsedNanos);
    }

    /** Takes each press of one of libGDX's {@code Input.Keys}, in order, before the next frame. */
    default void keyPressed(int key) {}

    /** Returns a short line for the title bar. */
    String status();

    /** Ends the game, while its textures can still be disposed. */
    @Override
    default void close() {
        app().close();
    }
}
