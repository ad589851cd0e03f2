package dev.covey.zones.internal.gateway;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.PlayerTransfers;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.link.Password;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a zone's links after each step, while this node speaks for the zone. */
public final class Gateway implements TickListener {
    /** How long a link may be silent, and a parcel unanswered. It is short, as ending a link loses nothing. */
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final App app;
    private final String zone;
    private final ServerTransport listening;
    private final ClientTransport dialling;
    private final @Nullable PlayerTransfers server;
    private final @Nullable DurableLedger saves;
    private final Usher usher;
    private final Reception reception;
    private final Map<String, Courier> couriers = new LinkedHashMap<>();
    private final Map<String, Intake> intakes = new LinkedHashMap<>();
    // The ledger that the links have last worked with.
    private @Nullable Ledger latest;
    // Whether the world has run here, and its latest step did not throw.
    private boolean isWorthSaving;

    /** Makes the gateway. {@code saves} is null for a zone whose ticks come from a log, and so are durable when they run. */
    public Gateway(
            App app,
            String zone,
            Map<String, Neighbour> neighbours,
            Password password,
            ServerTransport listening,
            ClientTransport dialling,
            @Nullable DurableLedger saves) {
        this.app = app;
        this.zone = zone;
        this.listening = listening;
        this.dialling = dialling;
        server = PlayerTransfers.of(app).orElse(null);
        this.saves = saves;
        usher = new Usher(app.world(), zone, neighbours, new Tickets(password));
        Passengers passengers = new Passengers(server);
        neighbours.forEach((name, neighbour) -> {
            Dialler dialler = new Dialler(dialling, password, zone, neighbour);
            couriers.put(name, new Courier(zone, name, dialler, passengers, app::trySend));
            intakes.put(name, new Intake(name, passengers, this::submit));
        });
        reception = new Reception(listening, password, zone, intakes);
        if (server != null) {
            server.guide(usher);
        }
    }

    @Override
    public void afterTick(TickInput input) {
        usher.noteChange();
        if (server != null && !server.isServing()) {
            hangUp("This node does not lead its zone.");
            return;
        }
        long now = dialling.nanoTime();
        Ledger live = app.world().resource(Ledger.class);
        Ledger durable = durable(live, now);
        latest = live;
        isWorthSaving = true;
        if (durable != null) {
            reception.run(live, durable, now);
            couriers.forEach((name, courier) -> courier.run(live.to(name), durable.to(name), now));
            flush();
        }
    }

    @Override
    public void afterFailure(TickInput input) {
        isWorthSaving = false;
    }

    // The links outlast a rollback that undoes no hand-over, or frequent ones would leave them no time to open.
    @Override
    public void afterRestore() {
        usher.noteChange();
        boolean keepsHandOvers = app.world().resource(Ledger.class).equals(latest);
        if (saves != null) {
            saves.afterRestore(keepsHandOvers);
        }
        if (!keepsHandOvers) {
            latest = null;
            hangUp("The zone has restored or loaded another state.");
        }
    }

    /** Ends the links, and saves a zone that no log makes durable. */
    public void close() {
        hangUp("The zone has shut down.");
        if (saves != null && isWorthSaving && (server == null || !server.isLogged())) {
            isWorthSaving = false;
            saves.saveLast();
        }
    }

    public boolean isConnected(String neighbour) {
        return courier(neighbour).isConnected();
    }

    public Optional<String> conflict(String neighbour) {
        return courier(neighbour)
                .conflict()
                .or(() -> Optional.ofNullable(intakes.get(neighbour)).flatMap(Intake::conflict));
    }

    public Optional<String> delay(String neighbour) {
        return Optional.ofNullable(saves)
                .flatMap(ledger -> ledger.trouble().current())
                .or(courier(neighbour)::delay);
    }

    public boolean reconcile(String neighbour) {
        return courier(neighbour).reconcile();
    }

    private void hangUp(String reason) {
        couriers.values().forEach(courier -> courier.hangUp(reason));
        reception.hangUp(reason);
        flush();
    }

    private boolean submit(Object offer) {
        return (server == null || server.isLogged()) ? app.trySend(offer) : usher.keep(offer);
    }

    private @Nullable Ledger durable(Ledger live, long nowNanos) {
        if (server == null && PlayerTransfers.of(app).isPresent()) {
            throw new ConfigurationException("The ZoneGateway came before the ServerPlugin. Add it afterwards.");
        }
        if (server != null && server.isLogged()) {
            return live;
        }
        if (saves == null) {
            throw new ConfigurationException("Zone " + zone + " is neither saved nor on a cluster, so a crash could"
                    + " lose or double an entity. Call saveTo or saveWith on its ZoneGateway.");
        }
        return saves.follow(live, nowNanos);
    }

    private Courier courier(String neighbour) {
        Courier courier = couriers.get(neighbour);
        if (courier == null) {
            throw new IllegalArgumentException(
                    "Zone " + zone + " has no neighbour " + neighbour + ". It has " + couriers.keySet() + ".");
        }
        return courier;
    }

    private void flush() {
        listening.flush();
        dialling.flush();
    }
}
