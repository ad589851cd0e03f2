package dev.covey.web;

import dev.covey.ecs.App;
import dev.covey.web.internal.link.NetworkActivity;
import java.util.function.LongConsumer;
import org.teavm.jso.browser.Window;

/**
 * Runs an app's frames in a page, one for each picture that the browser shows. It takes the place of {@link App#run},
 * which would block the page.
 *
 * <p>A hidden tab shows no pictures. A game with no {@link BrowserSocket} then stands still. One that has a socket goes on,
 * at up to 20 frames a second, so that the player stays connected.
 *
 * <p>The loop ends, and closes the app, when an {@link dev.covey.ecs.AppExit} is sent or a frame throws. What was thrown
 * reaches the page's {@code error} event.
 *
 * <pre>{@code
 * BrowserLoop.start(app, elapsedNanos -> {
 *     app.input(keyboard.read());
 *     app.update(elapsedNanos);
 *     painter.draw(app.world());
 * });
 * }</pre>
 */
public final class BrowserLoop implements AutoCloseable {
    // Longer than the wait between two pictures, so that a visible page runs no extra frames.
    private static final long OVERDUE_NANOS = 50_000_000;

    // Browsers slow a hidden tab's timers, but not its sockets. So the timer matters only between two connections.
    private static final int TIMER_MILLIS = 250;

    private final App app;
    private final LongConsumer frame;
    private final Runnable runIfOverdue = this::runIfOverdue;
    private long startedNanos = System.nanoTime();
    private long endedNanos = startedNanos;
    private int timer;
    private boolean inFrame;
    private boolean closed;

    private BrowserLoop(App app, LongConsumer frame) {
        this.app = app;
        this.frame = frame;
    }

    /** Starts frames that only call {@link App#update}, for a game whose systems do all the rest. It returns at once. */
    public static BrowserLoop start(App app) {
        return start(app, app::update);
    }

    /** Starts frames of the game's own, which get the nanoseconds to pass to {@link App#update}. It returns at once. */
    public static BrowserLoop start(App app, LongConsumer frame) {
        BrowserLoop loop = new BrowserLoop(app, frame);
        NetworkActivity.addListener(loop.runIfOverdue);
        loop.timer = Window.setInterval(loop::runIfOverdue, TIMER_MILLIS);
        Window.requestAnimationFrame(loop::runForPicture);
        return loop;
    }

    /** Ends the loop, and closes the app. If a frame is running, that is done when it ends. */
    @Override
    public void close() {
        closed = true;
        Window.clearInterval(timer);
        NetworkActivity.removeListener(runIfOverdue);
        if (!inFrame) {
            app.close();
        }
    }

    @SuppressWarnings("UnusedVariable") // The picture's time can be earlier than that of an overdue frame.
    private void runForPicture(double pictureMillis) {
        if (!closed) {
            Window.requestAnimationFrame(this::runForPicture);
            runFrame();
        }
    }

    private void runIfOverdue() {
        if (!closed && NetworkActivity.hasTransport() && System.nanoTime() - endedNanos > OVERDUE_NANOS) {
            runFrame();
        }
    }

    private void runFrame() {
        long now = System.nanoTime();
        long elapsedNanos = now - startedNanos;
        startedNanos = now;
        boolean goesOn = false;
        inFrame = true;
        try {
            frame.accept(elapsedNanos);
            goesOn = !closed && app.exitRequest().isEmpty();
        } finally {
            inFrame = false;
            endedNanos = System.nanoTime();
            if (!goesOn) {
                close();
            }
        }
    }
}
