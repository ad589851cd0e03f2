package dev.covey.bench.arena;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Audit;
import dev.covey.examples.arena.online.Crowd;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.SimulatedNetwork;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A server whose clients are replaced, lose their link and reconnect, and whose world is rewound under them. */
final class ServerSoak implements Soak {
    private static final int BOTS = 4;
    private static final int LEAVING_PERIOD = 1000;
    private static final int REWIND_PERIOD = 700;
    private static final int REWOUND_TICKS = 20;
    private static final int OUTAGE_PERIOD = 12_000;
    private static final int OUTAGE_TICKS = 11 * Arena.TICK_RATE;
    private static final int SETTLING_TICKS = 3 * Arena.TICK_RATE;

    private final SimulatedNetwork network = new SimulatedNetwork(1).quality(BAD);
    private final Crowd crowd = new Crowd(() -> new Guest(network.connect(), Pass.OPEN), 1);
    private final Host host;
    private @Nullable Snapshot past;
    private long lastTrouble;
    private long departures;
    private int rewinds;
    private int audits;

    ServerSoak() {
        App arena = Arena.create(1, 2 * BOTS, new Settings(BOTS, 5, 60, false)).threads(2);
        host = new Host(arena, network.listen(), Pass.OPEN, this::note);
        crowd.add(BOTS);
    }

    @Override
    public void tick(long tick) {
        if (tick % LEAVING_PERIOD == 0 && crowd.dropPlayer()) {
            crowd.add(1);
        }
        boolean cut = tick % OUTAGE_PERIOD >= OUTAGE_PERIOD - OUTAGE_TICKS;
        network.quality(BAD.partitioned(cut));
        lastTrouble = cut || crowd.connected() < BOTS ? tick : lastTrouble;
        host.tick();
        crowd.tick();
        network.tick();
        rewindNowAndThen(tick);
        if (host.app().tickCount() - SETTLING_TICKS == host.board().endsAt() && tick - lastTrouble > SETTLING_TICKS) {
            List<String> mismatches = Audit.of(host, crowd.guests()).mismatches();
            if (!mismatches.isEmpty()) {
                throw new CoveyException("At tick " + tick + ": " + mismatches);
            }
            audits++;
        }
    }

    @Override
    public String tally() {
        return departures + " left, " + host.backfilled() + " backfilled, " + rewinds + " rewinds, "
                + crowd.totals().corrections() + " corrections, " + audits + " exact audits";
    }

    @Override
    public void close() {
        crowd.close();
        host.close();
    }

    private void rewindNowAndThen(long tick) {
        if (tick % REWIND_PERIOD == 0) {
            past = host.app().snapshot();
        } else if (tick % REWIND_PERIOD == REWOUND_TICKS && past != null) {
            host.app().restore(past);
            host.app().forgetFuture();
            rewinds++;
        }
    }

    private void note(String news) {
        departures += news.startsWith("left") ? 1 : 0;
        past = null; // A rewind would undo this, while the lobby remembers it.
    }
}
