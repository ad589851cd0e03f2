package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.TickDriver;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.VirtualTime;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Drives a server's app: takes in what clients sent, runs the tick with that as its input, and sends a frame. It adds no
 * system and no state, so a recording of the app replays without it.
 */
public final class Server implements TickDriver {
    // While no tick takes them, clients' messages and arrivals stop being read beyond this many.
    private static final int MAX_PENDING = 1 << 16;

    private final App app;
    private final ServerTransport transport;
    private final Schema schema;
    private final ServerSettings settings;
    private final Sessions sessions = new Sessions();
    private final SessionShares shares;
    private final Handshakes handshakes;
    private final Publisher publisher;
    private final List<Object> messages = new ArrayList<>();
    private final List<PlayerInput> inputs = new ArrayList<>();

    private long lastFrameNanos;
    private long publishedTick;

    public Server(App app, ServerTransport transport, Schema schema, Vocabulary vocabulary, ServerSettings settings) {
        this.app = app;
        this.transport = transport;
        this.schema = schema;
        this.settings = settings;
        shares = new SessionShares(app.pluginAccess(), sessions);
        handshakes = new Handshakes(transport, settings, schema);
        publisher = new Publisher(app, schema, vocabulary, settings.radius(), sessions, shares);

        lastFrameNanos = transport.nanoTime();
    }

    @Override
    public void tick(Supplier<TickInput> inbox) {
        receive();
        TickInput own = inbox.get();
        messages.addAll(0, own.messages());
        inputs.addAll(own.inputs());
        long tick = app.tickCount() + 1;
        Consumer<PlayerInput> give = inputs::add;
        sessions.all().forEach(session -> session.intake.inputs.take(tick, give));
        step(false);
        publish();
    }

    @Override
    public void whilePaused() {
        if (transport.nanoTime() - lastFrameNanos >= time().deltaNanos()) {
            receive();
            if (!messages.isEmpty() && app.world().resource(VirtualTime.class).paused()) {
                step(true);
            }
            publish();
        }
    }

    public List<Session> sessions() {
        return sessions.all();
    }

    public @Nullable Session session(int id) {
        return sessions.find(id);
    }

    public long refused() {
        return handshakes.refused();
    }

    public long bitsSent(StateType type) {
        return publisher.bitsSent(type);
    }

    public long clamped(StateType type) {
        return publisher.capture().clamped(type);
    }

    public void close() {
        String reason = "The server has shut down.";
        handshakes.close(reason);
        sessions.all().forEach(session -> session.connection.abort(reason));
        sessions.removeEnded(session -> {});
        transport.flush();
    }

    private void receive() {
        long now = transport.nanoTime();
        long frame = publisher.frame() + 1;
        long tick = app.tickCount() + 1;
        shares.forEach(share -> share.forEach(session -> session.intake.receive(now, frame, tick)));
        for (Session session : sessions.all()) {
            if (!session.intake.messages.isEmpty() && messages.size() < MAX_PENDING) {
                messages.addAll(session.intake.messages);
                session.intake.messages.clear();
            }
        }
        sessions.removeEnded(this::dismiss);
        if (app.tickCount() == publishedTick) {
            handshakes.serve(now, this::admit);
        } else {
            // The world has been loaded or restored. Which ids it names is known after the next frame.
            sessions.markAllUsed();
        }
    }

    private void step(boolean paused) {
        TickInput input =
                messages.isEmpty() && inputs.isEmpty() ? TickInput.NONE : new TickInput(messages, inputs, paused);
        messages.clear();
        inputs.clear();
        sessions.endRest();
        publisher.capture().beforeTick();
        app.tick(input);
    }

    private void publish() {
        lastFrameNanos = transport.nanoTime();
        publishedTick = app.tickCount();
        publisher.publish(time());
        transport.flush();
    }

    private boolean admit(Connection connection, String token) {
        int id = sessions.freeId(settings.firstClient(), publisher.capture()::hasClaim);
        if (id < 0 || sessions.all().size() >= settings.maxClients()) {
            return false;
        }
        Session session = new Session(
                id,
                token,
                connection,
                schema,
                publisher.capture().sources(),
                publisher.anyCodebook(),
                settings.bytesPerTick());
        sessions.add(session);
        Welcome welcome = new Welcome(
                id,
                publisher.frame() + 1,
                time().deltaNanos(),
                time().deltaSeconds(),
                schema.states().stream().map(state -> state.type().name()).toList(),
                schema.events().stream().map(event -> event.type().name()).toList());
        session.welcome(welcome);
        messages.add(settings.connected().apply(id));
        return true;
    }

    private void dismiss(Session session) {
        messages.add(settings.disconnected().apply(session.id, String.valueOf(session.connection.closeReason())));
        inputs.addAll(session.intake.inputs.resets());

        handshakes.linger(session.connection);
    }

    private FixedTime time() {
        return app.world().resource(FixedTime.class);
    }
}
