package dev.covey.examples.inspect;

import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import java.io.PrintWriter;
import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --inspect} flags, as a picocli mixin. */
public final class InspectOption {
    private static final int MAX_PORT = 65_535;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--inspect",
            paramLabel = "PORT",
            description = "Serve the inspector on this port, or with 0 on any free one.")
    @Nullable
    Integer port;

    @Option(names = "--inspect-paused", description = "With --inspect, wait after startup until the page says go.")
    boolean paused;

    private boolean portTaken;

    /** Returns whether the inspector was asked for. */
    public boolean isOn() {
        if (port == null && paused) {
            throw new ParameterException(spec.commandLine(), "--inspect-paused needs --inspect PORT.");
        } else if (port != null && (port < 0 || port > MAX_PORT)) {
            throw new ParameterException(
                    spec.commandLine(), "--inspect must be from 0 to " + MAX_PORT + ", but is " + port + ".");
        }
        return port != null;
    }

    /** Adds the inspector if it was asked for, and returns the app. Any further app gets a free port, and does not wait. */
    public App applyTo(App app) {
        if (!isOn()) {
            return app;
        }
        InspectorPlugin inspector = InspectorPlugin.onPort(portTaken ? 0 : Objects.requireNonNull(port))
                .announcingTo(this::announce);
        if (paused && !portTaken) {
            inspector.startPaused();
        }
        portTaken = true;
        return app.addPlugins(inspector);
    }

    private void announce(URI address) {
        PrintWriter out = spec.commandLine().getOut();
        out.println("Inspector: " + address);
        out.flush();
    }
}
