package dev.covey.net.internal.server.log;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.EventType.Route;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.LoggedPlayer;
import dev.covey.net.internal.server.player.PlayerLedger;
import dev.covey.net.internal.server.player.ServerSettings;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Carries out one committed step's commands on the players, and gathers the step's input. */
final class StepReader {
    private static final int MAX_UNDELIVERED = 1 << 16;

    private final ServerStages stages;
    private final LoggedWorld world;
    private final PlayerLedger players;
    private final @Nullable Term proposer;
    private final ByteReader in;
    private final List<Object> messages;
    private final List<PlayerInput> inputs = new ArrayList<>();

    /** {@code proposer} is this node's term, if the step is of that. */
    StepReader(ServerStages stages, LoggedWorld world, @Nullable Term proposer, byte[] commands) {
        this.stages = stages;
        this.world = world;
        this.proposer = proposer;
        players = world.players();
        in = new ByteReader(commands);
        messages = world.takeUndelivered();
    }

    TickInput read() {
        players.directMessages(stages.transfers());
        while (true) {
            LogCommand command = LogCommand.read(in);
            long subject = in.readUnsigned();
            switch (command) {
                case STEP -> {
                    return finish();
                }
                case FOUND -> world.found(in.readBytes());
                case CLOCK -> world.clock(GameClock.read(in));
                case ADMIT -> admit(subject);
                case FRAGMENT ->
                    onLink(
                            subject,
                            IncomingLane.Fragment.read(in),
                            (player, fragment) -> player.messages().lane().add(fragment));
                case UNRELIABLE -> onLink(subject, in.readBytes(), this::addUnreliable);
                case INPUT ->
                    onLink(
                            subject,
                            readValue(readType(Route.INPUT)),
                            (player, value) -> inputs.add(new PlayerInput(player.number(), value)));
                case ACKNOWLEDGED ->
                    onLink(
                            subject,
                            in.readUnsigned(),
                            (player, count) -> player.outbox().acknowledge(count));
                case INTERRUPTED -> onLink(subject, in.readString(), players::interrupt);
                case LEFT -> onLink(subject, in.readString(), players::release);
                case FAULTY -> onLink(subject, in.readString(), players::dismiss);
                case KICK -> onPlayer(subject, in.readString(), players::kick);
                case THROTTLE ->
                    onPlayer(subject, in.readBelow(ServerSettings.MAX_BYTES_PER_TICK + 1, "a budget"), this::throttle);
                case ASSIGN -> players.assign(number(subject), in.readString(), stages::namedPlayers);
                case MESSAGE -> messages.add(world.values().decode(in.readBytes()));
                case LOCAL_INPUT ->
                    inputs.add(new PlayerInput(number(subject), world.values().decode(in.readBytes())));
                case SEND -> send(readType(Route.TO_CLIENTS));
            }
        }
    }

    private TickInput finish() {
        boolean paused = in.readBoolean();
        stages.transfers().beforeStep(messages);
        players.addMessages(messages, in.readUnsigned(), stages.time().deltaSeconds(), in.readBoolean());
        in.requireEnd();
        if (paused && !world.isPaused()) {
            // This step only keeps links alive in slow motion, and the game must not take it for a pause.
            world.keepUndelivered(messages);
            return new TickInput(List.of(), List.of(), true);
        }
        players.takeResets(ended -> {
            List<PlayerInput> resets = new ArrayList<>();
            stages.addResets(ended, resets);
            inputs.addAll(0, resets);
        });
        return !paused && messages.isEmpty() && inputs.isEmpty()
                ? TickInput.NONE
                : new TickInput(messages, inputs, paused);
    }

    private void admit(long link) {
        String fingerprint = in.readString();
        long shown = in.readLong();
        long fresh = in.readLong();
        if (players.isBarred(fingerprint, stages.transfers())) {
            if (proposer != null) {
                proposer.sendOn(link, fingerprint);
            }
            return;
        }
        LoggedPlayer player = players.admit(link, fingerprint, shown, fresh, stages::ownersAndViewers);
        if (proposer != null) {
            proposer.connect(link, player);
        }
    }

    private void addUnreliable(LoggedPlayer player, byte[] bytes) {
        if (messages.size() < MAX_UNDELIVERED) {
            players.addUnreliable(player, bytes);
        }
    }

    private void throttle(LoggedPlayer player, int bytes) {
        player.bytesPerTick(bytes);
        ClientSession session = stages.sessions().find(player.number());
        if (session != null) {
            session.bytesPerTick(bytes);
        }
    }

    private void send(EventType type) {
        stages.router().send(type, readValue(type), stages.nextRevision(), players);
    }

    private EventType readType(Route route) {
        List<EventType> events = stages.schema().events();
        EventType type = events.get(in.readBelow(events.size(), "a type's number"));
        if (type.route() != route) {
            throw new FormatException("a log entry holds " + type.type() + " in the wrong place");
        }
        return type;
    }

    private Object readValue(EventType type) {
        return type.record().read(in);
    }

    private <T> void onLink(long link, T value, BiConsumer<LoggedPlayer, T> action) {
        LoggedPlayer player = players.atLink(link);
        if (player != null) {
            action.accept(player, value);
        }
    }

    private <T> void onPlayer(long number, T value, BiConsumer<LoggedPlayer, T> action) {
        LoggedPlayer player = players.find(number(number));
        if (player != null) {
            action.accept(player, value);
        }
    }

    private static int number(long subject) {
        return BitReader.below(subject, Inputs.MAX_PLAYERS, "a player's number");
    }
}
