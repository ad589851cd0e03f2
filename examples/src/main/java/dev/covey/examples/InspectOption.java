package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import java.io.PrintWriter;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --inspect} flags. */
final class InspectOption {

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

    void validate() {
        if (port != null) {
            Flags.requireRange(spec, "--inspect", port, 0, Flags.MAX_PORT);
        } else if (paused) {
            throw new ParameterException(spec.commandLine(), "--inspect-paused needs --inspect PORT.");
        }
    }

    boolean isOn() {
        return port != null;
    }

    /** Adds the inspector if it was asked for, and returns the app. Any further app gets a free port, and does not wait. */
    App applyTo(App app) {
        validate();
        if (port == null) {
            return app;
        }
        InspectorPlugin inspector = InspectorPlugin.onPort(portTaken ? 0 : port).announcingTo(this::announce);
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
