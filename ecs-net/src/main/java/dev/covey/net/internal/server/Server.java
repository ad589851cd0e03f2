package dev.covey.net.internal.server;

import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.transfer.TransferGuide;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Drives a server's app, through its present {@link ServerMode}. It adds no system and no simulated state, so a recording of the app
 * replays without it.
 */
public final class Server implements TickDriver {
    private final ServerStages stages;
    private ServerMode mode;

    public Server(ServerStages stages) {
        this.stages = stages;
        mode = new DirectMode(stages);
    }

    public ServerMode mode() {
        return mode;
    }

    /** Leaves the direct mode for good. */
    public <M extends ServerMode> M changeMode(Function<ServerStages, M> factory) {
        if (!(mode instanceof DirectMode) || !sessions().isEmpty()) {
            throw new ConfigurationException(
                    "This server has clients, or runs under a log already. Call LoggedServer.of once, on a new app.");
        }
        M next = factory.apply(stages);
        mode = next;
        return next;
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        mode.tick(inbox);
    }

    @Override
    public void whilePaused() {
        mode.whilePaused();
    }

    @Override
    public boolean takePausedStep(Supplier<TickInput> inbox) {
        return mode.takePausedStep(inbox);
    }

    @Override
    public void beforeChange(String what) {
        mode.beforeChange(what);
    }

    @Override
    public void afterStep(TickInput input) {
        mode.afterStep(input);
    }

    @Override
    public void onRestore(RestoreReport report) {
        mode.onRestore(report);
    }

    public void guide(TransferGuide guide) {
        stages.transfers().guide(guide, () -> mode.seats());
    }

    public List<ClientSession> sessions() {
        return mode.sessions().all();
    }

    public long refused() {
        return stages.handshakes().refused();
    }

    public long bitsSent(StateType type) {
        return stages.bitsSent(type);
    }

    public long clamped(StateType type) {
        return stages.clamped(type);
    }
}
