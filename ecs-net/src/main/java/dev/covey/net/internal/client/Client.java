package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.LocalClient;
import dev.covey.net.Predicted;
import dev.covey.net.ViewDelay;
import dev.covey.net.internal.client.apply.Applier;
import dev.covey.net.internal.client.apply.WorldWriter;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.interpolate.CorrectionSmoothing;
import dev.covey.net.internal.client.interpolate.Interpolator;
import dev.covey.net.internal.client.predict.InputLog;
import dev.covey.net.internal.client.predict.PredictedSpawns;
import dev.covey.net.internal.client.predict.PredictionHistory;
import dev.covey.net.internal.client.predict.Predictor;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.protocol.StopNotice;
import dev.covey.net.internal.protocol.SystemUses;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.transfer.Redirect;
import dev.covey.net.transport.ClientTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Drives a client's app. Each call, a beat, decodes what has arrived, applies it to the world, checks the prediction
 * against it, runs as many ticks as keep the clock in its place, and sends input.
 *
 * <p>A client that gives input or predicts runs ahead of the server, so that its input for a tick arrives just before
 * the server runs that tick. One that only watches runs a tick per beat.
 */
public final class Client implements TickDriver {
    // The clock jumps where it would take more ticks than this to catch up, or to be caught up with.
    private static final int MAX_CORRECTION_TICKS = 32;

    // A client that only watches needs no exact clock.
    private static final int MAX_DRIFT_TICKS = 8;
    // A server sends once in each tick, however slow those are.
    private static final int MIN_SILENT_TICKS = 4;
    private static final float VIEW_DELAY_STEPS = 8;

    private final App app;
    private final ClientTransport transport;

    private final InputLog inputs = new InputLog();
    private final PredictedSpawns spawns;
    private final Predictor predictor;
    private final Applier applier;
    private final MessageSession reliable;
    private final Consumer<Object> onLost;
    private final Predicate<Object> deliver;
    private final Consumer<Object> offer;
    private final UnaryOperator<Object> serverIds;
    private final UplinkWriter uplink;
    private final Reconnector reconnector;
    private final ServerChoice server;
    private final CorrectionSmoothing smoothing;
    private final Interpolator interpolator;
    private final List<Object> messages = new ArrayList<>();
    private @Nullable ServerSession greeted;
    private long lastBeatNanos;
    private int idleBeats;
    private boolean inboxIsOutdated;

    public Client(App app, ClientTransport transport, Schema schema, ClientSettings settings) {
        this.app = app;
        this.transport = transport;

        Set<TypeHandle<?>> dictated = schema.states().stream()
                .filter(type -> !type.rule().once())
                .map(StateType::handle)
                .collect(Collectors.toSet());
        Replica replica = app.pluginAccess().becomeReplica(dictated, Predicted.class);
        WorldWriter writer = new WorldWriter(app, replica, schema);
        smoothing = new CorrectionSmoothing(schema, settings.smoothingNanos());
        PredictionHistory history = new PredictionHistory(app.world(), schema);
        spawns = new PredictedSpawns(app, schema);
        predictor = new Predictor(app, replica, schema, writer, inputs, history, spawns, smoothing::noteCorrection);
        applier = new Applier(app, schema, writer, predictor);
        reliable = new MessageSession(settings.secret());
        onLost = settings.onLost();
        deliver = app::trySend;
        offer = app::trySend;
        serverIds = spawns::withServerIds;
        uplink = new UplinkWriter(schema, app.pluginAccess(), reliable);
        server = new ServerChoice(transport, settings.failoverNanos());
        reconnector = new Reconnector(
                () -> new ServerSession(
                        server,
                        transport.nanoTime(),
                        schema,
                        new SystemUses(schema, app.pluginAccess()),
                        settings,
                        inputs,
                        applier,
                        reliable),
                settings.reconnects(),
                server);
        interpolator = new Interpolator(app, schema, predictor::predicts, history, smoothing);
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        long heardRevision = newestRevision();
        RevisionReader reader = receive();
        TickInput given = inbox.get();
        if (!given.messages().isEmpty()) {
            messages.addAll(given.messages());
        }
        for (int i = 0; i < given.inputs().size(); i++) {
            TickInput.PlayerInput input = given.inputs().get(i);
            if (uplink.accepts(input.value())) {
                inputs.give(input.value());
            }
        }
        followWorld(reader);
        if (inboxIsOutdated) {
            inboxIsOutdated = false;
            messages.removeIf(uplink::dropIfItNamesEntity);
            inputs.forgetEntities();
        }
        if (reader == null || greeted == null || !reader.progress.hasTick()) {
            inputs.releasePresses();
            predictor.stepForGood(takeMessages());
        } else if (isEngaged()) {
            runAhead(greeted, reader);
        } else {
            follow(reader.progress, heardRevision);
        }
        send(reader);
    }

    @Override
    public void whilePaused() {
        if (transport.nanoTime() - lastBeatNanos >= time().deltaNanos()) {
            RevisionReader reader = receive();
            followWorld(reader);
            send(reader);
        }
    }

    public Interpolator interpolator() {
        return interpolator;
    }

    /** Returns the id of a connected client, or -1. */
    public int id() {
        Welcome welcome = greeted == null || greeted.connection.closeReason() != null ? null : greeted.welcome();
        return welcome == null ? Owners.NOBODY : welcome.client();
    }

    public boolean isWanted() {
        return reconnector.isWanted();
    }

    public @Nullable String lastCloseReason() {
        return reconnector.lastReason();
    }

    public ClientCounters counters() {
        return ClientCounters.of(greeted, predictor, app.tickCount(), uplink.dropped());
    }

    public String secret() {
        return reliable.resumption().secret();
    }

    public void disconnect() {
        reconnector.hangUp(transport.nanoTime());
        transport.flush();
        reliable.end();
        uplink.hold(false);
        reliable.reportLost(onLost);
    }

    public void connect() {
        reconnector.dialAgain();
    }

    // Returns what the server sends, while there is a server.
    private @Nullable RevisionReader receive() {
        lastBeatNanos = transport.nanoTime();
        smoothing.advance(time().deltaNanos());
        followSession();
        ServerSession session = reconnector.poll(lastBeatNanos);
        if (session == null || session.connection.isFinished()) {
            return null;
        }
        boolean wasOpen = session.connection.closeReason() == null;
        session.receive(lastBeatNanos);
        long failoverNanos = server.failoverNanos();
        if (failoverNanos > 0) {
            session.connection.abortIfSilentFor(Math.max(failoverNanos, MIN_SILENT_TICKS * time().deltaNanos()));
        }
        RevisionReader reader = session.reader();
        if (reader != null && wasOpen) {
            try {
                greet(session, reader);
                session.applyToWorld(reader);
                PredictionRequest request = predictor.beginIfNeeded();
                if (request != null) {
                    session.connection.outgoing(Connection.BULK).send(request.encode());
                }
                predictor.check(reader);
                reliable.noteConnected(lastBeatNanos);
                reliable.deliver(deliver);
                reader.drainUnreliable(offer);
            } catch (FormatException e) {
                session.connection.close("The server sent something that makes no sense: " + e.getMessage());
            }
            session.interpolationClock.advance(session.clock.beat(), reader.progress.newestRevision());
        }
        reconnector.noticeEnd(lastBeatNanos);
        return session.connection.closeReason() == null ? reader : null;
    }

    private void greet(ServerSession session, RevisionReader reader) {
        Welcome welcome = session.welcome();
        if (greeted != session && welcome != null) {
            Welcome earlier = greeted == null ? null : greeted.welcome();
            greeted = session;
            predictor.startOver();
            applier.startOver(earlier != null && welcome.resumption().keepsWorld(earlier.resumption()));
            inputs.startOver();
            predictor.player(welcome.client());
            interpolator.show(reader.mirror, session.interpolationClock);
            app.world()
                    .insertResource(new FixedTime(
                            time().tick(), welcome.tickNanos(), welcome.tickSeconds(), time().elapsedNanos()));
            app.world().insertResource(new LocalClient(welcome.client()));
        }
    }

    // Between connections, the session ends with a refusal or with the server's grace period, which stands still in a
    // stopped world.
    private void followSession() {
        ServerSession last = reconnector.current();
        if (last != null && last.connection.isRefused() && StopNotice.matches(last.connection.closeReason())) {
            reliable.suspend();
        } else if (last != null && last.connection.isRefused()) {
            reliable.end();
        } else if (last != null && last.connection.closeReason() != null) {
            reliable.expire(lastBeatNanos);
        }
        reliable.deliverArrived(deliver);
    }

    // What the game has sent up to here, it wrote before it could know of the new world.
    private void followWorld(@Nullable RevisionReader reader) {
        if (reader != null && reliable.followWorld()) {
            inboxIsOutdated = true;
            spawns.forgetMatches();
            uplink.collectOutdated(reader.serverTypes);
        }
    }

    private boolean isEngaged() {
        return !inputs.isEmpty() || !predictor.isIdle();
    }

    private void follow(RevisionProgress progress, long heardRevision) {
        long tick = Math.max(0, progress.newestTick() - 1);
        if (progress.newestRevision() != heardRevision && Math.abs(tick - app.tickCount()) > MAX_DRIFT_TICKS) {
            predictor.jump(tick);
        }
        predictor.stepForGood(takeMessages());
    }

    private void runAhead(ServerSession session, RevisionReader reader) {
        long target = session.clock.target(reader.progress, session.connection, time().deltaNanos(), app.tickCount());
        if (Math.abs(target - app.tickCount()) > MAX_CORRECTION_TICKS) {
            predictor.jump(Math.max(0, target - 1));
        }
        idleBeats = app.tickCount() < target ? 0 : idleBeats + 1;
        if (idleBeats > MAX_DRIFT_TICKS && !messages.isEmpty()) {
            app.tick(new TickInput(takeMessages(), List.of(), true));
        }
        // Sealing an input that the server lacks ends the connection.
        while (app.tickCount() < target && session.connection.closeReason() == null) {
            long tick = app.tickCount() + 1;
            double delay = tick - (interpolator.lastShownRevision() + reader.progress.tickOffset());
            inputs.give(new ViewDelay(Math.round(Math.max(0, delay) * VIEW_DELAY_STEPS) / VIEW_DELAY_STEPS));
            inputs.seal(tick, id(), reader.serverTypes, reliable.stamp());
            predictor.step(takeMessages());
        }
    }

    private List<Object> takeMessages() {
        List<Object> taken = messages.isEmpty() ? List.of() : List.copyOf(messages);
        messages.clear();
        return taken;
    }

    private void send(@Nullable RevisionReader reader) {
        interpolator.endBeat(app.tickCount());
        ServerSession session = reconnector.current();
        try {
            if (session != null && reader != null && session.redirect() == null) {
                uplink.collect(reader.serverTypes, serverIds);
            } else {
                uplink.hold(reconnector.isWanted());
                if (reader != null) {
                    reliable.sendFence();
                }
            }
        } finally {
            if (session != null) {
                uplink.send(session.connection, reader != null && isEngaged() ? inputs : null, session.clock.beat());
                followRedirect(session);
                transport.flush();
            }
        }
        reliable.reportLost(onLost);
    }

    // What the game sends from the redirect on waits for the next server.
    private void followRedirect(ServerSession session) {
        Redirect redirect = session.redirect();
        if (redirect != null && session.wasCutShort()) {
            session.forgetRedirect();
        } else if (redirect != null && reconnector.isWanted() && session.isDoneDraining(lastBeatNanos)) {
            reconnector.follow(session, redirect, lastBeatNanos);
            reliable.end();
        }
    }

    private long newestRevision() {
        RevisionReader reader = greeted == null ? null : greeted.reader();
        return reader == null ? -1 : reader.progress.newestRevision();
    }

    private FixedTime time() {
        return app.world().resource(FixedTime.class);
    }
}
