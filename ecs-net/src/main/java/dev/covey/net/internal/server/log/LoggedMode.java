package dev.covey.net.internal.server.log;

import dev.covey.ecs.App;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.platform.Log;
import dev.covey.net.Presence;
import dev.covey.net.internal.protocol.StopNotice;
import dev.covey.net.internal.server.ServerMode;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.ClientSessions;
import dev.covey.net.internal.server.player.Login;
import dev.covey.net.internal.server.player.Seats;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drives a server whose ticks go through a log. A tick that falls due is only proposed, and runs when it comes back. */
public final class LoggedMode implements ServerMode {
    private static final Log LOG = Log.named("dev.covey.net");
    private static final String DEPOSED = "This server no longer leads.";
    private static final String CUT_OFF = "This server has lost touch with its cluster.";
    // In slow motion, clients still hear from the server this often.
    private static final long KEEP_ALIVE_NANOS = 250_000_000;

    private final ServerStages stages;
    private final App app;
    private final LoggedWorld world;
    private final SecureRandom random = new SecureRandom();
    private final List<SentListener<?>> listeners = new ArrayList<>();
    private long commitTimeoutNanos = 1_000_000_000;
    private @Nullable Consumer<byte[]> log;
    // It is null on a follower, and on a leader until its next call begins one.
    private @Nullable Term term;

    public LoggedMode(ServerStages stages) {
        this.stages = stages;
        app = stages.app();
        app.pluginAccess().refuseOutsideWrites();
        world = new LoggedWorld(stages, this::endLink);
        app.diagnostics()
                .declareControl(
                        ExternalControl.live("This server runs under a log, and its other nodes would not follow."));
    }

    public LoggedWorld world() {
        return world;
    }

    public void commitTimeout(long nanos) {
        commitTimeoutNanos = nanos;
    }

    public void lead(Consumer<byte[]> newLog) {
        follow();
        log = newLog;
        tend();
    }

    public void follow() {
        log = null;
        endTerm(DEPOSED);
    }

    public boolean isServing() {
        return hasOpenTerm() && world.isFounded();
    }

    public int inFlight() {
        return term == null ? 0 : term.inFlight();
    }

    public void update(long elapsedNanos) {
        tend();
        app.update(elapsedNanos);
        if (app.world().resource(VirtualTime.class).speed() < 1) {
            proposeIdleStep(KEEP_ALIVE_NANOS);
        }
    }

    public boolean submit(Object message) {
        TickInput checked = new TickInput(List.of(message), List.of(), false);
        return ifServing(serving -> serving.add(checked));
    }

    public <M> void onSent(Class<M> type, Consumer<? super M> listener) {
        listeners.add(new SentListener<>(app.pluginAccess().messages(type), listener));
    }

    public boolean apply(byte[] bytes) {
        app.tickCount(); // Refuses another thread before anything has changed.
        LogEntry entry = LogEntry.decode(bytes);
        if (world.failure() != null) {
            return false;
        }
        Term own = term != null && term.id() == entry.term() ? term : null;
        if (entry.opensTerm()) {
            open(entry, own);
            return false;
        }
        if (own != null && world.position().isEarly(entry)) {
            endTerm(CUT_OFF);
        }
        byte[] commands = world.position().take(entry);
        return commands != null && run(commands, own);
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        tend();
        Term serving = takeInbox(inbox);
        if (serving != null) {
            serving.propose(false);
        }
    }

    @Override
    public boolean takePausedStep(Supplier<TickInput> inbox) {
        takeInbox(inbox);
        return true;
    }

    @Override
    public void whilePaused() {
        tend();
        proposeIdleStep(Math.min(KEEP_ALIVE_NANOS, stages.time().deltaNanos()));
    }

    @Override
    public void beforeChange(String what) {
        world.requireOwnChange(what);
    }

    @Override
    public void afterStep(TickInput input) {
        world.afterStep(input);
    }

    @Override
    public void onRestore(RestoreReport report) {
        stages.noteRestore(report);
    }

    @Override
    public Presence presence(int client) {
        return world.players().presence(client);
    }

    @Override
    public ClientSessions sessions() {
        return stages.sessions();
    }

    @Override
    public Seats seats() {
        return world.players().seats(stages::ownersAndViewers);
    }

    @Override
    public void assign(int client, String account) {
        String fingerprint = world.players().fingerprint(new Login(false, account));
        if (!ifServing(serving -> serving.command(LogCommand.ASSIGN, client).writeString(fingerprint))) {
            throw new ConfigurationException("Cannot assign player " + client
                    + " on a node that does not serve. Do it on the leader, or before LoggedServer.of.");
        }
    }

    @Override
    public boolean throttle(int client, int bytesPerTick) {
        return presence(client) != Presence.GONE
                && ifServing(
                        serving -> serving.command(LogCommand.THROTTLE, client).writeUnsigned(bytesPerTick));
    }

    @Override
    public boolean kick(int client, String reason) {
        return presence(client) != Presence.GONE
                && ifServing(serving -> serving.command(LogCommand.KICK, client).writeString(reason));
    }

    @Override
    public void close() {
        log = null;
        endTerm("The server has shut down.");
    }

    private void open(LogEntry entry, @Nullable Term own) {
        if (world.position().open(entry)) {
            if (own == null) {
                endTerm(DEPOSED);
            }
            world.players().beginTerm();
            if (own != null) {
                own.serve();
            }
        }
    }

    private boolean run(byte[] commands, @Nullable Term own) {
        takeOutsideMessages();
        TickInput input = world.prepare(commands, own);
        boolean isIdle =
                input.paused() && input.messages().isEmpty() && input.inputs().isEmpty();
        if (!isIdle && !world.step(input)) {
            if (term != null) {
                term.endAll(stoppedReason(), true);
                term = null;
            }
            stages.transport().flush();
            return false;
        }
        if (own != null) {
            own.noteCommit();
        }
        stages.publish(world.players());
        listeners.forEach(SentListener::tell);
        stages.lost()
                .report((client, message) ->
                        guarded(() -> stages.settings().onLost().accept(client, message)));
        return !isIdle;
    }

    // What presentation or the host has sent since the last step is known to this node alone, so it takes the way
    // through the log.
    private void takeOutsideMessages() {
        stages.router().drain((type, message) -> {
            if (term != null && term.isServing()) {
                term.send(type, message);
            }
        });
        listeners.forEach(SentListener::skip);
    }

    // Returns the term, if it can propose. What a game's setup has sent waits for the first leader.
    private @Nullable Term takeInbox(Supplier<TickInput> inbox) {
        Term serving = term;
        if (serving != null && serving.hasRoom()) {
            serving.add(inbox.get());
            takeOutsideMessages();
            return serving;
        }
        if (world.isFounded() && !hasOpenTerm()) {
            TickInput dropped = inbox.get();
            if (!dropped.messages().isEmpty()) {
                LOG.debug(() -> "This node does not serve, so it drops what was sent to it: messages="
                        + dropped.messages().size() + ".");
            }
        }
        return null;
    }

    private void proposeIdleStep(long intervalNanos) {
        Term serving = term;
        if (serving != null && serving.hasRoom() && serving.nanosSinceStep() >= intervalNanos) {
            takeOutsideMessages();
            serving.propose(true);
        }
    }

    // Begins or ends a term as needed, and deals with the links that no term will.
    private void tend() {
        if (log != null && world.failure() != null) {
            stages.handshakes().serve(stages.transport().nanoTime(), this::refuse);
            stages.transport().flush();
            return;
        }
        if (term != null && term.watch() >= commitTimeoutNanos) {
            if (term.isServing()) {
                LOG.warning("Nothing was committed for " + commitTimeoutNanos / 1_000_000
                        + " ms, so this node drops its clients.");
                endTerm(CUT_OFF);
            } else {
                term.open();
            }
        }
        if (log != null && term == null) {
            Term begun = new Term(stages, world, log, random);
            term = begun;
            begun.open();
        }
        if (!hasOpenTerm()) {
            stages.handshakes().park(stages.transport().nanoTime());
        }
    }

    private boolean hasOpenTerm() {
        return term != null && term.isServing();
    }

    private boolean refuse(Applicant applicant) {
        applicant.connection().refuse(stoppedReason());
        stages.handshakes().linger(applicant.connection());
        return true;
    }

    private String stoppedReason() {
        return StopNotice.after(app.tickCount());
    }

    private void endTerm(String reason) {
        if (term != null) {
            term.endAll(reason, false);
            term = null;
        }
        stages.handshakes().close(reason);
        stages.transport().flush();
    }

    private void endLink(long link, String reason, boolean forGood) {
        if (term != null) {
            term.end(link, reason, forGood);
        }
    }

    private boolean ifServing(Consumer<Term> command) {
        Term serving = term;
        if (serving == null || !serving.takesCommands()) {
            return false;
        }
        command.accept(serving);
        return true;
    }

    // A listener that throws on every node would otherwise end them all, and again at each restart.
    private static void guarded(Runnable listener) {
        try {
            listener.run();
        } catch (RuntimeException e) {
            LOG.warning("The listener for lost messages failed.", e);
        }
    }

    private record SentListener<M>(MessageReader<M> reader, Consumer<? super M> listener) {
        void tell() {
            if (!reader.isEmpty()) {
                List<M> sent = new ArrayList<>();
                reader.forEach(sent::add);
                sent.forEach(listener);
            }
        }

        void skip() {
            if (!reader.isEmpty()) {
                reader.forEach(message -> {});
            }
        }
    }
}
