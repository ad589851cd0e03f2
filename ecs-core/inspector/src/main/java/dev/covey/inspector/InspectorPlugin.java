package dev.covey.inspector;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.inspector.internal.control.AppThreadQueue;
import dev.covey.inspector.internal.control.Debugger;
import dev.covey.inspector.internal.control.PageCalls;
import dev.covey.inspector.internal.control.TickHistory;
import dev.covey.inspector.internal.control.Timings;
import dev.covey.inspector.internal.http.WebServer;
import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves a page on which to look into the app, edit it, pause it, and scrub back through recent ticks. It listens on
 * loopback only, and prints an address that holds a random token.
 *
 * <p>The page is answered from inside {@link App#tick}, {@link App#update} and {@link App#present}, between steps. Adding
 * the plugin and looking never change the digest.
 */
public final class InspectorPlugin implements Plugin {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_HISTORY_TICKS = 100_000;

    private final int port;
    private long historyBytes = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);
    private int historyTicks = 600;
    private boolean alwaysRecording;
    private boolean startPaused;
    private Consumer<URI> announcer = address -> System.out.println("Inspector: " + address);
    private @Nullable Running running;

    private InspectorPlugin(int port) {
        this.port = port;
    }

    /** Returns an inspector that will listen on this port, or with 0 on any free one. */
    public static InspectorPlugin onPort(int port) {
        return new InspectorPlugin(Ranges.within("port", port, 0, MAX_PORT));
    }

    /** Caps the memory of the history. The default is 256 MiB, or a quarter of the heap if that is less. */
    public InspectorPlugin historyBytes(long bytes) {
        requireNotAdded();
        historyBytes = Ranges.within("historyBytes", bytes, 0, Long.MAX_VALUE);
        return this;
    }

    /** Caps how many ticks the history holds, from 2 to 100,000. The default is 600. */
    public InspectorPlugin historyTicks(int ticks) {
        requireNotAdded();
        historyTicks = Ranges.within("historyTicks", ticks, 2, MAX_HISTORY_TICKS);
        return this;
    }

    /** Keeps history even with no page open and in a world of any size, at the price of a snapshot per tick. */
    public InspectorPlugin alwaysRecording() {
        requireNotAdded();
        alwaysRecording = true;
        return this;
    }

    /** Holds the app after startup, until the page lets it go on. */
    public InspectorPlugin startPaused() {
        requireNotAdded();
        startPaused = true;
        return this;
    }

    /** Gives the address to this listener instead of printing it. */
    public InspectorPlugin announcingTo(Consumer<URI> listener) {
        requireNotAdded();
        announcer = Objects.requireNonNull(listener, "listener");
        return this;
    }

    /** Returns the page's address, token included. Whoever has it can read and edit the game. */
    public URI address() {
        if (running == null) {
            throw new ConfigurationException("The inspector has no address yet. Give it to app.addPlugins first.");
        }
        return running.server().address();
    }

    @Override
    public void build(App app) {
        requireNotAdded();
        AppThreadQueue tasks = new AppThreadQueue();
        Timings timings = new Timings(app.diagnostics());
        TickHistory history = new TickHistory(app, timings, historyBytes, historyTicks, alwaysRecording);
        Debugger debugger = new Debugger(app, tasks, history, timings, startPaused);
        WebServer server;
        try {
            server = WebServer.start(port, new PageCalls(app, tasks, debugger, history, timings));
        } catch (IOException e) {
            throw new ConfigurationException("The inspector cannot listen on port " + port + ": " + e.getMessage()
                    + ". Choose another, or 0 for any free one.");
        }
        running = new Running(server, app.diagnostics().attach(debugger), history);
        announcer.accept(server.address());
    }

    @Override
    public void close() {
        if (running != null) {
            running.server().close();
            running.probe().close();
            running.history().forget();
        }
    }

    private void requireNotAdded() {
        if (running != null) {
            throw new ConfigurationException(
                    "This inspector has been added to an app. Set it up before that, and make one for each app.");
        }
    }

    private record Running(WebServer server, Subscription probe, TickHistory history) {}
}
