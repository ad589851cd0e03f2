package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.transport.ClientTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Drives a client's app. Each call, a beat, takes in the server's state, checks the prediction against it, runs as many
 * ticks as keep the clock in its place, and sends input.
 */
public final class Client implements TickDriver {
    // The clock jumps where it would take more ticks than this to catch up, or to be caught up with.
    private static final int MAX_CORRECTION_TICKS = 32;

    // A client that only watches needs no exact clock.
    private static final int MAX_DRIFT_TICKS = 8;
    private static final float VIEW_DELAY_STEPS = 8;

    private final App app;
    private final ClientTransport transport;
    private final ClientSettings settings;
    private final InputLog inputs = new InputLog();
    private final Predictor predictor;
    private final Applier applier;
    private final Outflow outflow;
    private final Dialer dialer;
    private final Display display;
    private final List<Object> messages = new ArrayList<>();
    private @Nullable Conversation greeted;
    private @Nullable Object undelivered;
    private long lastBeatNanos;
    private int idleBeats;

    public Client(App app, ClientTransport transport, Schema schema, Vocabulary vocabulary, ClientSettings settings) {
        this.app = app;
        this.transport = transport;
        this.settings = settings;
        Set<Class<?>> dictated = schema.states().stream()
                .filter(type -> !type.rule().once())
                .map(StateType::javaClass)
                .collect(Collectors.toSet());
        Replica replica = app.pluginAccess().becomeReplica(dictated, vocabulary.predicted());
        WorldWriter writer = new WorldWriter(app.world(), replica, schema);
        predictor = new Predictor(
                app, replica, schema, vocabulary, writer, inputs, new Smoothing(schema, settings.smoothingNanos()));
        applier = new Applier(app, schema, writer, predictor);
        outflow = new Outflow(schema, app.pluginAccess());
        dialer =
                new Dialer(() -> new Conversation(transport, schema, settings, inputs, applier), settings.reconnects());
        display = new Display(app, schema, predictor);
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        long heardFrame = newestFrame();
        Inflow inflow = receive();
        TickInput given = inbox.get();
        messages.addAll(given.messages());
        given.inputs().forEach(input -> inputs.give(input.value()));
        if (inflow == null || greeted == null || !inflow.progress.hasTick()) {
            inputs.releasePresses();
            step();
        } else if (isEngaged()) {
            runAhead(greeted, inflow);
        } else {
            follow(inflow.progress, heardFrame);
        }
        send(inflow);
    }

    @Override
    public void whilePaused() {
        if (transport.nanoTime() - lastBeatNanos >= time().deltaNanos()) {
            send(receive());
        }
    }

    public Display display() {
        return display;
    }

    /** Returns the id of a connected client, or -1. */
    public int id() {
        Welcome welcome = greeted == null || greeted.connection.closeReason() != null ? null : greeted.welcome();
        return welcome == null ? Vocabulary.NOBODY : welcome.client();
    }

    public boolean isWanted() {
        return dialer.isWanted();
    }

    public @Nullable String lastCloseReason() {
        return dialer.lastReason();
    }

    public ClientCounters counters() {
        return ClientCounters.of(greeted, predictor, app.tickCount());
    }

    public void disconnect() {
        dialer.hangUp(transport.nanoTime());
        transport.flush();
    }

    public void connect() {
        dialer.dialAgain();
    }

    // Returns what the server sends, while there is a server.
    private @Nullable Inflow receive() {
        lastBeatNanos = transport.nanoTime();
        predictor.smoothing.advance(time().deltaNanos());
        Conversation conversation = dialer.poll(lastBeatNanos);
        if (conversation == null || conversation.connection.isFinished()) {
            return null;
        }
        boolean wasOpen = conversation.connection.closeReason() == null;
        conversation.receive(lastBeatNanos);
        Inflow inflow = conversation.inflow();
        if (inflow != null && wasOpen) {
            try {
                greet(conversation);
                conversation.applyToWorld(inflow);
                predictor.check(inflow.progress.confirmedFrame(), inflow.progress.confirmedTick());
                deliver(inflow);
            } catch (FormatException e) {
                conversation.connection.close("The server sent something that makes no sense: " + e.getMessage());
            }
            conversation.playout.advance(conversation.clock.beat(), inflow.progress.newestFrame());
        }
        dialer.noticeEnd(lastBeatNanos);
        return conversation.connection.closeReason() == null ? inflow : null;
    }

    private void greet(Conversation conversation) {
        Welcome welcome = conversation.welcome();
        if (greeted != conversation && welcome != null) {
            greeted = conversation;
            applier.startOver();
            inputs.startOver();
            predictor.player(welcome.client());
            display.show(conversation);
            app.world()
                    .insertResource(new FixedTime(
                            time().tick(), welcome.tickNanos(), welcome.tickSeconds(), time().elapsedNanos()));
            settings.onWelcome().accept(welcome.client());
        }
    }

    // A full inbox holds reliable messages back, and with them the server.
    private void deliver(Inflow inflow) {
        undelivered = undelivered != null ? undelivered : inflow.pollReliable();
        while (undelivered != null && app.trySend(undelivered)) {
            undelivered = null; // Reading the next may throw, and this one must not be delivered again then.
            undelivered = inflow.pollReliable();
        }
        inflow.drainUnreliable(app::trySend);
    }

    private boolean isEngaged() {
        return !inputs.isEmpty() || !predictor.isIdle();
    }

    private void follow(Progress progress, long heardFrame) {
        long tick = Math.max(0, progress.newestTick() - 1);
        if (progress.newestFrame() != heardFrame && Math.abs(tick - app.tickCount()) > MAX_DRIFT_TICKS) {
            predictor.jump(tick);
        }
        step();
    }

    private void runAhead(Conversation conversation, Inflow inflow) {
        long target = conversation.clock.target(
                inflow.progress, conversation.connection, time().deltaNanos(), app.tickCount());
        if (Math.abs(target - app.tickCount()) > MAX_CORRECTION_TICKS) {
            predictor.jump(Math.max(0, target - 1));
        }
        idleBeats = app.tickCount() < target ? 0 : idleBeats + 1;
        if (idleBeats > MAX_DRIFT_TICKS && !messages.isEmpty()) {
            app.tick(new TickInput(takeMessages(), List.of(), true));
        }
        // Sealing an input that the server lacks ends the connection.
        while (app.tickCount() < target && conversation.connection.closeReason() == null) {
            long tick = app.tickCount() + 1;
            double delay = tick - (display.lastShownFrame() + inflow.progress.tickOffset());
            inputs.give(
                    settings.viewDelay().apply(Math.round(Math.max(0, delay) * VIEW_DELAY_STEPS) / VIEW_DELAY_STEPS));
            inputs.seal(tick, id(), inflow.dictionary);
            step();
        }
    }

    private void step() {
        predictor.step(takeMessages());
    }

    private List<Object> takeMessages() {
        List<Object> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }

    private void send(@Nullable Inflow inflow) {
        display.endBeat(app.tickCount());
        Conversation conversation = dialer.current();
        try {
            if (conversation != null && inflow != null) {
                outflow.collect(conversation.connection, inflow.dictionary, predictor.spawns::withServerIds);
            } else {
                outflow.hold(dialer.isWanted());
            }
        } finally {
            if (conversation != null) {
                outflow.send(
                        conversation.connection,
                        inflow != null && isEngaged() ? inputs : null,
                        conversation.clock.beat());
                transport.flush();
            }
        }
    }

    private long newestFrame() {
        Inflow inflow = greeted == null ? null : greeted.inflow();
        return inflow == null ? -1 : inflow.progress.newestFrame();
    }

    private FixedTime time() {
        return app.world().resource(FixedTime.class);
    }
}
