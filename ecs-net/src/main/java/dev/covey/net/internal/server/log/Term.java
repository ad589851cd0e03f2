package dev.covey.net.internal.server.log;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.player.Applicant;
import dev.covey.net.internal.server.player.LoggedPlayer;
import dev.covey.net.internal.server.player.Login;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken run of this node's leadership, with its connections and the steps in flight. It serves from the commit of its opening
 * entry, when the node is sure to have applied all that came before. It changes nothing that lasts, so it can be dropped at any moment.
 */
final class Term {
    private static final int MAX_IN_FLIGHT = 120;
    private static final int MAX_HOST_BYTES = 16 << 20;
    // A gap between two calls counts for no more, so that a pause of this process is not blamed on the log.
    private static final long MAX_COUNTED_NANOS = 100_000_000;

    private final ServerStages stages;
    private final LoggedWorld world;
    private final Consumer<byte[]> log;
    private final SecureRandom random;
    private final long id;
    private final LogEntry opening;
    private final Map<Class<?>, EventType> events = new HashMap<>();
    private final Map<Long, LoggedLink> links = new LinkedHashMap<>();
    private final Map<Long, Candidate> candidates = new HashMap<>();
    private final ArrayDeque<Proposal> inFlight = new ArrayDeque<>();
    // The next step's commands. The host's come first.
    private final ByteWriter commands = new ByteWriter();
    private boolean serving;
    private long nextSequence = 1;
    private long lastLink;
    private long nextTick;
    private long lastStepNanos;
    private long lastWatchNanos;
    private long waitedNanos;
    private @Nullable GameClock loggedClock;

    Term(ServerStages stages, LoggedWorld world, Consumer<byte[]> log, SecureRandom random) {
        this.stages = stages;
        this.world = world;
        this.log = log;
        this.random = random;
        id = random.nextLong();
        opening = world.opening(id);
        lastWatchNanos = stages.transport().nanoTime();
        stages.schema().events().forEach(type -> events.put(type.type().javaClass(), type));
    }

    long id() {
        return id;
    }

    boolean isServing() {
        return serving;
    }

    int inFlight() {
        return inFlight.size();
    }

    /** Returns whether another step may be proposed. The table's salt must be committed before anybody is admitted under it. */
    boolean hasRoom() {
        return serving && inFlight.size() < (world.isFounded() ? MAX_IN_FLIGHT : 1);
    }

    boolean takesCommands() {
        return serving && world.isFounded() && commands.size() < MAX_HOST_BYTES;
    }

    long nanosSinceStep() {
        return stages.transport().nanoTime() - lastStepNanos;
    }

    /** Proposes the opening entry, which may be done again. */
    void open() {
        waitedNanos = 0;
        log.accept(opening.encode());
    }

    void serve() {
        serving = true;
        waitedNanos = 0;
        nextTick = stages.app().tickCount() + 1;
        lastStepNanos = stages.transport().nanoTime();
        loggedClock = world.clock();
        if (loggedClock != null) {
            stages.app().paused(loggedClock.paused()).speed(loggedClock.speed());
        }
    }

    /** Returns how long this term has been waiting for a commit. */
    long watch() {
        long now = stages.transport().nanoTime();
        if (!serving || !inFlight.isEmpty()) {
            waitedNanos += Math.min(MAX_COUNTED_NANOS, now - lastWatchNanos);
        }
        lastWatchNanos = now;
        return waitedNanos;
    }

    /** Starts a command of the host's, and returns where the rest goes. */
    ByteWriter command(LogCommand command, long subject) {
        return command.begin(commands, subject);
    }

    void add(TickInput own) {
        for (Object message : own.messages()) {
            byte[] bytes = world.values().encode(message);
            command(LogCommand.MESSAGE, 0).writeBytes(bytes);
        }
        for (PlayerInput input : own.inputs()) {
            byte[] bytes = world.values().encode(input.value());
            command(LogCommand.LOCAL_INPUT, input.player()).writeBytes(bytes);
        }
    }

    void send(EventType type, Object message) {
        writeEvent(LogCommand.SEND, 0, type, message);
    }

    /** Takes in what clients have sent, and proposes a step. */
    void propose(boolean paused) {
        long now = stages.transport().nanoTime();
        if (world.isFounded()) {
            receive(now);
        } else {
            command(LogCommand.FOUND, 0).writeBytes(world.firstTable());
        }
        List<Runnable> receipts = new ArrayList<>(links.size());
        long tickNanos = stages.time().deltaNanos();
        boolean congested = false;
        for (LoggedLink link : links.values()) {
            if (!paused) {
                link.session().uplink().inputs.take(nextTick, tickNanos, input -> writeInput(link, input.value()));
            }
            receipts.add(link.receipt());
            congested |= link.isCongested();
        }
        writeClock();
        command(LogCommand.STEP, 0).writeBoolean(paused);
        commands.writeUnsigned(Math.max(0, Math.min(now - lastStepNanos, Math.max(tickNanos, 10 * MAX_COUNTED_NANOS))));
        commands.writeBoolean(congested);
        lastStepNanos = now;
        nextTick += paused ? 0 : 1;
        inFlight.add(new Proposal(receipts));
        append();
    }

    /** Notes that the oldest step in flight has run, and is about to be published. */
    void noteCommit() {
        waitedNanos = 0;
        inFlight.remove().receipts().forEach(Runnable::run);
    }

    /** Serves a link that the log has given to a player, or turns it away if there was no place. */
    void connect(long link, @Nullable LoggedPlayer player) {
        Candidate candidate = Objects.requireNonNull(candidates.remove(link));
        if (player == null) {
            stages.handshakes().turnAwayAsFull(candidate.applicant().connection());
        } else {
            LoggedLink opened = new LoggedLink(
                    link, player, candidate.applicant(), candidate.login().secret(), stages);
            opened.session().uplink().inputs.reportMissed(0, 0);
            links.put(link, opened);
            stages.sessions().add(opened.session());
        }
    }

    /** Turns away a link whose player belongs to another server. */
    void sendOn(long link, String fingerprint) {
        Candidate candidate = Objects.requireNonNull(candidates.remove(link));
        stages.handshakes().sendOn(candidate.applicant().connection(), fingerprint);
    }

    void end(long link, String reason, boolean forGood) {
        LoggedLink ended = links.remove(link);
        if (ended != null) {
            if (forGood) {
                ended.session().connection().refuse(reason);
            }
            ended.session().connection().interrupt(reason);
            retire(ended);
        }
    }

    /** Ends every connection, and leaves it to the handshakes. */
    void endAll(String reason, boolean forGood) {
        List.copyOf(links.keySet()).forEach(link -> end(link, reason, forGood));
        for (Candidate candidate : candidates.values()) {
            candidate.applicant().connection().interrupt(reason);
            stages.handshakes().linger(candidate.applicant().connection());
        }
        candidates.clear();
    }

    private void receive(long now) {
        long revision = stages.nextRevision() + inFlight.size();
        long tick = nextTick;
        stages.sessions()
                .forEachShare(share -> share.forEach(session -> session.uplink().receive(now, revision, tick)));
        for (Iterator<LoggedLink> each = links.values().iterator(); each.hasNext(); ) {
            LoggedLink link = each.next();
            if (!link.writeArrivals(commands)) {
                each.remove();
                retire(link);
            }
        }
        stages.handshakes().serve(now, this::nominate);
    }

    private boolean nominate(Applicant applicant) {
        Login login = Login.of(applicant, random);
        candidates.put(++lastLink, new Candidate(applicant, login));
        command(LogCommand.ADMIT, lastLink)
                .writeString(world.players().fingerprint(applicant, login, stages.transfers()));
        commands.writeLong(applicant.resumption().session());
        commands.writeLong(Resumption.loggedSession(random.nextLong()));
        return true;
    }

    private void retire(LoggedLink link) {
        stages.sessions().remove(link.session());
        stages.handshakes().linger(link.session().connection());
    }

    private void writeInput(LoggedLink link, Object value) {
        writeEvent(LogCommand.INPUT, link.id(), Objects.requireNonNull(events.get(value.getClass())), value);
    }

    private void writeEvent(LogCommand command, long subject, EventType type, Object value) {
        command(command, subject).writeUnsigned(type.id());
        type.record().write(value, commands);
    }

    private void writeClock() {
        VirtualTime time = stages.app().world().resource(VirtualTime.class);
        GameClock clock = new GameClock(time.paused(), time.speed());
        if (!clock.equals(loggedClock)) {
            loggedClock = clock;
            clock.write(command(LogCommand.CLOCK, 0));
        }
    }

    // The log may apply an entry before it returns, so all is in order before it is called.
    private void append() {
        byte[] step = commands.toByteArray();
        commands.clear();
        for (int from = 0; from < step.length; from += LogEntry.MAX_BODY_BYTES) {
            int to = Math.min(step.length, from + LogEntry.MAX_BODY_BYTES);
            log.accept(new LogEntry(id, nextSequence++, to < step.length, Arrays.copyOfRange(step, from, to)).encode());
        }
    }

    private record Proposal(List<Runnable> receipts) {}

    private record Candidate(Applicant applicant, Login login) {}
}
