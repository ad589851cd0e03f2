package dev.covey.net.internal.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.replay.Desync;
import dev.covey.ecs.replay.Evidence;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.PeerReport;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.rollback.Rollback;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares digests, and traces a mismatch. Both sides stop and send their recent digests, which gives the first tick that
 * differs. Each runs that tick again, and sends the {@link Evidence}, which gives the system, entity and field.
 */
public final class DesyncTracer {
    private static final int ALARM_TICKS = 256;

    private final App app;
    private final int me;
    private final PeerSettings settings;
    private final Map<RemotePeer, Alarm> alarms = new LinkedHashMap<>();
    private @Nullable String finding;
    private @Nullable RemotePeer witness;
    private @Nullable Evidence evidence;
    private @Nullable Desync desync;

    public DesyncTracer(App app, int me, PeerSettings settings) {
        this.app = app;
        this.me = me;
        this.settings = settings;
    }

    /** Returns what is known of the desync so far, or null while all digests have matched. */
    @Nullable
    String finding() {
        return desync != null ? desync.toString() : finding;
    }

    Optional<Desync> desync() {
        return Optional.ofNullable(desync);
    }

    /** Compares the digests that these players have reported, and returns whether all match. */
    boolean check(List<RemotePeer> players, Rollback game) {
        long confirmed = game.ledger.confirmed();
        for (RemotePeer player : players) {
            while (!player.unchecked.isEmpty() && player.unchecked.element().confirmed() <= confirmed) {
                PeerReport report = player.unchecked.remove();
                if (report.confirmed() >= game.digests.oldest(confirmed)
                        && report.chain() != game.digests.chain(report.confirmed())) {
                    finding = "Desync by tick " + report.confirmed() + " " + between(player);
                    players.forEach(each -> each.send(MessageKind.ALARM, Alarm.of(game)::write));
                    return false;
                }
            }
        }
        return true;
    }

    /** Takes a {@link MessageKind#ALARM}. It matters only once this peer has seen the mismatch too. */
    void hear(RemotePeer sender, ByteReader in, boolean isFellowPlayer) {
        Alarm alarm = Alarm.read(in);
        alarms.keySet().removeIf(each -> !each.isLive());
        if (isFellowPlayer && sender.noteDigests()) {
            alarms.put(sender, alarm);
        }
    }

    /** Carries on after a mismatch. */
    void investigate(Rollback game) {
        alarms.forEach((player, alarm) -> alarm.firstDifference(game).ifPresent(tick -> testify(player, tick, game)));
        alarms.clear();
        RemotePeer other = witness;
        Evidence mine = evidence;
        if (desync == null && other != null && mine != null) {
            other.guarded(() -> {
                ByteReader in = MessageKind.EVIDENCE.poll(other, settings.maxStateBytes() + MessageKind.MAX_BYTES);
                if (in != null) {
                    desync = mine.compare(in.readBytes(), settings.loadLimits(), app, between(other));
                }
            });
        }
    }

    private void testify(RemotePeer player, long tick, Rollback game) {
        if (witness == null) {
            witness = player;
            finding = "Desync at tick " + tick + " " + between(player);
            evidence = game.gatherEvidence(tick).orElse(null);
        }
        Evidence mine = evidence;
        if (mine != null && mine.tick() == tick) {
            player.send(MessageKind.EVIDENCE, out -> out.writeBytes(mine.toBytes()));
        }
    }

    private String between(RemotePeer other) {
        return "between " + PlayerNumbers.nameOf(me) + " and " + other;
    }

    /** The chained digests of the ticks from one on. */
    private record Alarm(long firstTick, List<Long> chains) {
        static Alarm of(Rollback game) {
            long last = game.ledger.confirmed();
            long first = Math.max(game.digests.oldest(last), last - ALARM_TICKS + 1);
            return new Alarm(
                    first,
                    LongStream.rangeClosed(first, last)
                            .map(game.digests::chain)
                            .boxed()
                            .toList());
        }

        static Alarm read(ByteReader in) {
            long first = in.readLong();
            int count = in.readBelow(ALARM_TICKS + 1, "the number of digests");
            return new Alarm(
                    first,
                    LongStream.generate(in::readLong).limit(count).boxed().toList());
        }

        void write(ByteWriter out) {
            out.writeLong(firstTick);
            out.writeUnsigned(chains.size());
            chains.forEach(out::writeLong);
        }

        OptionalLong firstDifference(Rollback game) {
            long confirmed = game.ledger.confirmed();
            return LongStream.range(firstTick, firstTick + chains.size())
                    .filter(tick -> tick >= game.digests.oldest(confirmed) && tick <= confirmed)
                    .filter(tick -> chains.get((int) (tick - firstTick)) != game.digests.chain(tick))
                    .findFirst();
        }
    }
}
