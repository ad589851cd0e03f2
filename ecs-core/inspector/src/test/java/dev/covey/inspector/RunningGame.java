package dev.covey.inspector;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** An inspected app in a loop on a thread of its own, paused at the start. */
final class RunningGame implements AutoCloseable {
    private final InspectorPlugin inspector;
    private final App app;
    private final Thread thread;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    RunningGame(App app, Consumer<App> turn) {
        this(app, InspectorPlugin.onPort(0), turn);
    }

    RunningGame(App app, InspectorPlugin inspector, Consumer<App> turn) {
        this.inspector = inspector.startPaused().announcingTo(address -> {});
        this.app = app.addPlugins(inspector);
        thread = new Thread(() -> {
            try {
                app.adopt();
                while (!Thread.currentThread().isInterrupted()) {
                    turn.accept(app);
                    LockSupport.parkNanos(2_000_000);
                }
                ended.complete(null);
            } catch (RuntimeException e) {
                ended.completeExceptionally(e);
            }
        });
        thread.start();
    }

    /** Runs a frame that is as long as a tick. */
    static void frame(App app) {
        app.update(app.world().resource(FixedTime.class).deltaNanos());
    }

    URI address() {
        return inspector.address();
    }

    Client client() {
        return new Client(address(), () -> {});
    }

    /** Waits until the loop has ended by throwing, closes the app as a game would, and returns what was thrown. */
    Throwable awaitCrash() {
        Throwable thrown = ended.handle((unused, failure) -> failure).join();
        app.adopt().close();
        return thrown;
    }

    /** Ends the loop, and hands the app to the calling thread. */
    App stop() {
        thread.interrupt();
        ended.join();
        return app.adopt();
    }

    @Override
    public void close() {
        stop().close();
    }
}
